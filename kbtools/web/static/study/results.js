// A finished study: the figures first, then the cases, then every other table of the report.
import { h } from "../shared/dom.js";
import { notice, table } from "../shared/widgets.js";
import { count, plural } from "../shared/words.js";
import { caseList } from "./cases.js";
import { unresolvedList } from "./unresolved.js";

const LEVEL = 0.05;
const whole = (share) => Math.round(100 * share);

export function results({ summary, sections, cases, unresolved, warnings }, run) {
  const { accuracy, calibration } = sections;
  const more = Object.entries(sections).filter(([name]) => name !== "unresolved");
  const { failed, without_reference: unlabelled } = summary;
  return [
    warnings.map((warning) => notice(warning, "warning")),
    failed > 0 &&
      notice(
        `${plural(failed, "case")} got no differential. Each counts as a miss, and the list below says why.`,
        "warning",
      ),
    unlabelled > 0 && notice(`Left out: ${plural(unlabelled, "case")} with no final diagnosis.`),
    accuracy && headline(summary),
    accuracy && comparison(summary, accuracy.plots),
    sections.groups && groups(summary),
    h(
      "div.lists",
      caseList(cases, run),
      h("div.stack", unresolvedList(unresolved), calibration && reliability(calibration)),
    ),
    h(
      "details.card",
      h("summary", h("h2", "More statistics")),
      h(
        "div.stack.more",
        more.map(([name, section]) =>
          part(name === "wordings" ? { ...section, note: "" } : section),
        ),
      ),
    ),
  ];
}

function headline({ systems, baseline, coverage }) {
  const { cases, top, top_interval: intervals } = systems[baseline];
  const tile = (label, hits, [low, high]) =>
    h(
      "div.card",
      h("dt", label),
      h(
        "dd",
        h("strong", `${whole(hits / cases)}%`),
        h(
          "span.hint",
          h("span", `${count(hits)} of ${count(cases)}`),
          h("span", `95% interval ${whole(low)}–${whole(high)}%`),
        ),
      ),
    );
  return h(
    "dl.headline",
    tile("Ranked first", top[1], intervals[1]),
    tile("In the first five", top[5], intervals[5]),
    tile("In the knowledge base", coverage.count, coverage.interval),
  );
}

function verdicts({ wilcoxon }) {
  return Object.entries(wilcoxon).map(([name, { better, worse, p }]) => [
    h("strong", name),
    ` ranked the diagnosis higher in ${plural(better, "case")} and lower in ${count(worse)}: `,
    p < LEVEL ? "a significant difference" : "no difference is shown",
    ` (Wilcoxon p ${p < 0.001 ? "< 0.001" : `= ${p.toFixed(3)}`}). `,
  ]);
}

function comparison(summary, plots) {
  const title = "Where the final diagnosis ranked";
  const rows = Object.entries(summary.systems).map(([name, each]) => ({ name, ...each }));
  const note =
    rows.length > 1 &&
    h("p.hint", "Against a system that gives short lists, only as many of our places count.");
  return h(
    "section.card.stack",
    h("h2", title),
    h(
      "p",
      h("strong", summary.baseline),
      " is this knowledge base’s own ranking. ",
      verdicts(summary),
    ),
    h(
      "div.beside",
      plots.map((each) => plot(each, title)),
      h("div.stack.figures", shares(title, "System", rows), note),
    ),
  );
}

function groups({ by, groups: each, systems }) {
  const title = `By ${by.replaceAll("_", " ")}`;
  const hasRivals = Object.keys(systems).length > 1;
  const rows = each.flatMap(([group, own]) =>
    Object.entries(own).map(([name, accuracy]) => ({
      name: [group, hasRivals && h("span.hint", name)],
      ...accuracy,
    })),
  );
  return h(
    "section.card.stack",
    h("h2", title),
    shares(title, "Group", rows),
    h("p.hint", "Shares with their 95% intervals."),
  );
}

/** The few columns that fit a phone. The report's whole table is under "More statistics". */
function shares(title, kind, rows) {
  const top = (label, k) => ({
    title: label,
    number: true,
    cell: ({
      top: hits,
      top_interval: {
        [k]: [low, high],
      },
      cases,
    }) => [`${whole(hits[k] / cases)}% `, h("span.hint", `${whole(low)}–${whole(high)}%`)],
  });
  const columns = [
    { title: kind, cell: (row) => row.name },
    { title: "Cases", number: true, cell: (row) => count(row.cases) },
  ];
  return h(
    "div.shares",
    table(title, [...columns, top("Top 1", 1), top("Top 5", 5), top("Top 10", 10)], rows),
  );
}

function reliability({ plots }) {
  const note = "How often the leading disease was right, by the probability that it was given.";
  return (
    plots.length > 0 &&
    h(
      "section.card.stack",
      h("h2", "Calibration"),
      h("p.hint", note),
      plots.map((each) => plot(each, "Calibration")),
    )
  );
}

const part = (section) => h("section.stack", h("h3", section.title), figures(section));

function figures({ title, note, headers, rows }) {
  const cell = (content) =>
    typeof content === "string" ? content : [content.value, " ", h("span.hint", content.aside)];
  const columns = headers.map((header, at) => ({
    title: header,
    number: typeof rows[0][at] !== "string",
    cell: (row) => cell(row[at]),
  }));
  return h("div.stack.figures", table(title, columns, rows), note && h("p.hint", note));
}

function plot({ svg, caption }, title) {
  const src = URL.createObjectURL(new Blob([svg], { type: "image/svg+xml" }));
  const onload = () => URL.revokeObjectURL(src);
  return h(
    "figure",
    h("img", { src, onload, alt: `Plot: ${title}. A table on this page gives the figures.` }),
    h("figcaption.hint", caption),
  );
}
