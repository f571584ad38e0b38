// All that the knowledge base says of one disease or one finding.
import { get } from "../shared/api.js";
import { fill, h } from "../shared/dom.js";
import { about } from "../shared/shell.js";
import { busy, dialog, emptyState, errorNotice, field, notice, table } from "../shared/widgets.js";
import { plural, sentence } from "../shared/words.js";
import { known, link, nameOf, readOnly, titled, to } from "./catalogue.js";
import { unsaved } from "./form.js";
import {
  basis,
  card,
  facts,
  figure,
  gauge,
  heading,
  joined,
  longTable,
  oneIn,
  rateOf,
  share,
  urgency,
  usualAges,
} from "./parts.js";

const KINDS = {
  symptom: "Symptoms",
  sign: "Signs",
  history: "History",
  "routine-test": "Routine tests",
  "costly-test": "Costly tests",
  invasive: "Invasive tests",
  "": "Findings",
};
const FIRST_OF_A_KIND = 12;
const FIRST_WORDINGS = 12;

async function shown(kind, id, setting) {
  const entries = await get("/api/show", setting ? { name: id, setting } : { name: id });
  return entries.find((entry) => entry[kind]?.id === id);
}

export async function entryPage(kind, id) {
  if (!known[kind].has(id)) {
    return [
      heading("Not found"),
      emptyState(`There is no ${kind} “${id}”`, h("p", "Search for its name above.")),
    ];
  }
  const entry = await shown(kind, id);
  const { name, group } = known[kind].get(id);
  const isDisease = kind === "disease";
  const isUnsaved = unsaved().some(({ path }) => path[1] === kind && path[2] === id);
  return [
    heading(name, {
      trail: [
        group ? [`${titled(kind)}s: ${group}`, `${kind}s`, group] : [`All ${kind}s`, `${kind}s`],
      ],
      tags: isDisease && urgency(entry.disease.urgency),
      actions: [
        isDisease && h("a.button", { href: to("compare", id) }, "Compare"),
        edit("Edit", kind, id),
      ],
    }),
    isUnsaved &&
      notice("Your changes are not saved yet.", "warning", edit("Go on editing", kind, id)),
    isDisease ? disease(entry) : finding(entry),
  ];
}

function edit(label, ...path) {
  if (!readOnly()) return h("a.button", { href: to("edit", ...path) }, label);
  const onclick = () => dialog("This is read-only", notice(sentence(readOnly())));
  return h("button", { onclick, "aria-haspopup": "dialog" }, label);
}

const spread = (main, aside) => h("div.entry", h("div.stack", main), h("div.stack", aside));

function origin({ file, line }) {
  const steps = file.replace(/^.*kb_sources[\\/]/, "").split(/(?<=[\\/])/);
  return [
    h(
      "code",
      steps.map((step) => [step, h("wbr")]),
    ),
    line && h("span.basis", ` line\u00a0${line}`),
  ];
}

/** Rows that each give a number for the `kind` of entry that their `column` names. */
function numbers(label, rows, [kind, column, head = titled(kind)], title, cell, first) {
  const columns = [
    { title: head, cell: (row) => [link(kind, row[column]), row.through] },
    { title, cell },
    { title: "Basis", cell: basis },
  ];
  return h("div.numbers", longTable(label, columns, rows, first));
}

function related(title, hint, rows, target, number) {
  const isRatio = number === "ratio";
  const cell = (row) => (isRatio ? `× ${figure(row.ratio, 3)}` : gauge(row.share));
  const sorted = rows.toSorted((one, other) => other[number] - one[number]);
  const table = numbers(
    title,
    sorted,
    target,
    isRatio ? "Likelier" : "Share",
    cell,
    FIRST_OF_A_KIND,
  );
  return rows.length > 0 && card(title, h("p.hint", hint), table);
}

function disease(entry) {
  const own = entry.disease;
  const sorts = Map.groupBy(entry.links, (row) => known.finding.get(row.finding)?.sort ?? "");
  const profile = Object.entries(KINDS)
    .filter(([sort]) => sorts.has(sort))
    .map(([sort, title]) => {
      const target = ["finding", "finding", sort || sorts.size === 1 ? title : "Other findings"];
      return numbers(
        title,
        sorts.get(sort),
        target,
        "Share",
        (row) => gauge(row.probability),
        FIRST_OF_A_KIND,
      );
    });
  return spread(
    [
      card(
        plural(entry.links.length, "finding"),
        h("p.hint", "The share of its patients in whom it causes each, at presentation."),
        profile.length
          ? h("div.stack.profile", profile)
          : emptyState("No findings yet", h("p", "Nothing can speak for this disease.")),
      ),
      related(
        "Risks",
        "How many times likelier each makes it.",
        entry.risks,
        ["finding", "finding"],
        "ratio",
      ),
      related(
        "Brings on",
        "In what share of its patients.",
        entry.causes,
        ["disease", "effect"],
        "share",
      ),
      related(
        "Brought on by",
        "In what share of their patients.",
        entry.caused_by,
        ["disease", "disease"],
        "share",
      ),
    ],
    [
      card(
        "About",
        facts({
          "Also called": entry.synonyms.join("; "),
          "A kind of": own.broader && link("disease", own.broader),
          Urgency: titled(own.urgency),
          Course: titled(own.course),
          "Only in": titled(own.sex),
          "Usual ages": usualAges(entry),
          Mondo: own.mondo,
          "ICD-10-CM": entry.icd10.map((row) => row.icd10).join(", "),
          "ICD-9-CM": entry.codes
            .map((row) => row.icd9 + (row.share < 1 ? ` (${share(row.share)})` : ""))
            .join(", "),
          Id: h("code", own.id),
          "Written in": origin(own),
        }),
      ),
      priors(entry),
    ],
  );
}

function priors(entry) {
  const body = h("div.stack");
  const draw = (rows) => {
    const at = (sex, age) => rows.find((row) => row.sex === sex && row.age_band === age);
    const cell = (row) =>
      row && [
        h("div", row.prior ? oneIn(rateOf(row)) : "Never"),
        h("div.basis", row.basis, row.n !== null && `, n = ${row.n}`),
      ];
    const overall = at("all", "all");
    const ages = [...new Set(rows.map((row) => row.age_band))].filter((age) => age !== "all");
    const columns = [
      { title: "Age", cell: (age) => age },
      ...known.choices.sex.map((sex) => ({
        title: titled(sex),
        cell: (age) => cell(at(sex, age)),
      })),
    ];
    fill(
      body,
      overall && h("p", h("strong", oneIn(rateOf(overall))), " patients", h("br"), basis(overall)),
      new Set(rows.map((row) => row.prior)).size > 1 &&
        ages.length > 0 &&
        table("Rates by age and sex", columns, ages),
      overall &&
        oneIn(overall.prior) !== oneIn(rateOf(overall)) &&
        h(
          "p.hint",
          `A ranking starts from ${oneIn(overall.prior)}: rates are flattened, so that rare diseases are not buried.`,
        ),
    );
  };
  const onchange = () =>
    busy(body, shown("disease", entry.disease.id, setting.value)).then(
      (other) => draw(other.priors),
      (error) => fill(body, errorNotice(error)),
    );
  const options = known.settings.map((name) => h("option", { value: name }, titled(name)));
  const setting = h("select", { onchange, value: about.setting }, options);
  draw(entry.priors);
  return card("How common it is", options.length > 1 && field("Setting", setting), body);
}

function band({ measurement, low, high, sex }) {
  const ends = [low !== null && `from ${low}`, high !== null && `below ${high}`].filter(Boolean);
  return h("div", `${titled(measurement)} ${ends.join(", ")}`, sex && ` (${sex})`);
}

function finding(entry) {
  const own = entry.finding;
  const links = (rows, column) => joined(rows.map((row) => link("finding", row[column])));
  const causes = entry.causes.map((row) => ({
    ...row,
    through:
      row.finding !== own.id && h("span.small.muted", ` as ${nameOf("finding", row.finding)}`),
  }));
  const said = (wordings) =>
    h(
      "ul.wordings",
      wordings.map((wording) => h("li", wording)),
    );
  const rest = entry.synonyms.slice(FIRST_WORDINGS);
  return spread(
    [
      card(
        `Caused by ${plural(new Set(causes.map((row) => row.disease)).size, "disease")}`,
        causes.length
          ? [
              h("p.hint", "The share of each one’s patients in whom it causes this finding."),
              numbers("Causes", causes, ["disease", "disease"], "Share", (row) =>
                gauge(row.probability),
              ),
            ]
          : h("p.muted", "No disease lists it among its findings."),
      ),
      related(
        "A risk for",
        "How many times likelier it makes each.",
        entry.risk_for,
        ["disease", "disease"],
        "ratio",
      ),
    ],
    [
      card(
        "About",
        facts({
          Background: [
            h("strong", oneIn(own.leak)),
            " among people with none of its causes",
            h("br"),
            basis(own),
          ],
          Kind: titled(known.finding.get(own.id).sort),
          Measured: entry.bands.map(band),
          "A kind of": links(entry.parents, "parent"),
          "More specific": links(entry.children, "finding"),
          Excludes: links(entry.excludes, "finding"),
          "Only in": titled(own.sex),
          HPO: own.hpo,
          Id: h("code", own.id),
          "Written in": origin(own),
        }),
      ),
      card(
        "Wordings",
        entry.synonyms.length
          ? said(entry.synonyms.slice(0, FIRST_WORDINGS))
          : h("p.muted", "It is read by its name alone."),
        rest.length > 0 && h("details", h("summary", `${rest.length} more`), said(rest)),
        h("p.no-print", edit("Add a wording", "finding", own.id, "wordings")),
      ),
    ],
  );
}
