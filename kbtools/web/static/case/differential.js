// The differential: its problems, each disease's reasons, and the chance that it is none of them.
import { fill, h } from "../shared/dom.js";
import { about, href } from "../shared/shell.js";
import { bar, emptyState, errorNotice, notice } from "../shared/widgets.js";
import { capital, count, percent, sentence } from "../shared/words.js";
import { refresh, state, subscribe } from "./state.js";

const LESSER = "less likely";
const NOTABLE = 0.005;
const MOVED = 0.02;
const STRONGEST = 6;
const SLIGHT = 0.02; // A log10 ratio that rounds to ×1.0.

/** Diseases whose reasons are open, and the probabilities before the last change. */
const opened = new Set();
let before = null;

const names = (items) => items.map((item) => item.name).join("; ");
const chances = (items) =>
  items.map((each) => `${each.name} ${percent(each.probability)}`).join("; ");

const stated = ({ name, status }) => (status === "absent" ? `${name} absent` : name);
const hasWeight = (reason) => Math.abs(reason.log10_ratio) >= SLIGHT;

function ratio(log10) {
  const size = 10 ** Math.abs(log10);
  const shown = size >= 1000 ? "1,000+" : size.toFixed(size < 9.95 ? 1 : 0);
  return `${log10 < 0 ? "÷" : "×"}${shown}`;
}

function reason({ name, status, via, basis, log10_ratio }) {
  const counted =
    basis?.kind === "counted" && (basis.n ? `from ${count(basis.n)} patients` : "counted");
  const aside = [via && `through ${via}`, counted].filter(Boolean).join(", ");
  return h(
    "li",
    h(
      "span",
      name,
      status === "absent" && h("em", " absent"),
      aside && h("span.muted", { title: basis?.source }, ` (${aside})`),
    ),
    h("b.number", ratio(log10_ratio)),
  );
}

function side(title, kind, all) {
  const reasons = all.filter(hasWeight);
  const rest = reasons.slice(STRONGEST).map(stated);
  return h(
    `div.side.${kind}`,
    h("h4", title),
    reasons.length
      ? h("ul.plain", reasons.slice(0, STRONGEST).map(reason))
      : h("p.muted", "Nothing of weight"),
    rest.length > 0 && h("p.muted", `Also: ${rest.join("; ")}`),
  );
}

function clues({ clues: words, log10_clue_ratio: log10 }) {
  const most = log10 > 0 && words.length > 0 && words.map((word) => `“${word}”`).join(", ");
  const size = `${ratio(log10)} against an average disease`;
  return Math.abs(log10) >= SLIGHT && (most ? `${size}, most from ${most}` : size);
}

function reasons(line, why) {
  const subtypes = line.subtypes.filter((each) => each.probability >= NOTABLE);
  const broader = line.broader.filter((each) => each.probability >= line.probability + NOTABLE);
  const fact = (label, words) => words && h("p", h("b", `${label}: `), words);
  const risks = why?.risks.filter(hasWeight).map((r) => `${stated(r)} ${ratio(r.log10_ratio)}`);
  return h(
    "div.reasons",
    why && [
      h("div.sides", side("For", "for", why.supporting), side("Against", "against", why.opposing)),
      fact("The story’s words", clues(why)),
      fact("Leaves unexplained", names(why.unexplained)),
      fact("Before the findings", `${percent(why.prior)} (${why.prior_basis.kind})`),
      fact("That includes the risks", risks.join("; ")),
    ],
    fact("Subtypes", chances(subtypes)),
    fact("A form of", chances(broader)),
    fact("Other forms", chances(line.other_forms.filter((each) => each.probability >= NOTABLE))),
    h(
      "p.no-print",
      h("a", { href: href("knowledge", "disease", line.disease) }, `All about ${line.name}`),
    ),
  );
}

function movement({ disease, probability }) {
  const moved = before && probability !== null ? probability - (before.get(disease) ?? 0) : 0;
  if (Math.abs(moved) < MOVED) return h("span.moved");
  const said = `${moved > 0 ? "up" : "down"} ${Math.round(100 * Math.abs(moved))} points`;
  return h(
    "span.moved",
    { role: "img", "aria-label": said, title: capital(said) },
    moved > 0 ? "▲" : "▼",
  );
}

/** A fold that stays as the user left it when the differential changes. */
function folded(selector, key, ...content) {
  const ontoggle = ({ target }) => (target.open ? opened.add(key) : opened.delete(key));
  return h(selector, { open: opened.has(key), ontoggle }, content);
}

function disease(line, diagnosis) {
  const why = diagnosis.explanation?.diseases.find((each) => each.disease === line.disease);
  const tags = [
    line.urgency === "emergency" && h("span.tag.bad", "emergency"),
    line.urgency === "urgent" && h("span.tag.warn", "urgent"),
    line.known && h("span.tag", "known"),
    diagnosis.references.some((each) => each.disease === line.disease) &&
      h("span.tag.good", "reference"),
  ];
  const isScored = line.probability === null;
  return h(
    "li",
    folded(
      "details.disease",
      line.disease,
      h(
        "summary.line",
        { "data-key": line.disease },
        h(
          "span.name",
          h("span", capital(line.name)),
          tags.filter(Boolean).map((tag) => [" ", tag]),
        ),
        isScored ? h("span") : bar(line.probability),
        movement(line),
        h("span.number", isScored ? line.score?.toPrecision(3) : percent(line.probability)),
      ),
      reasons(line, why),
    ),
  );
}

function ranking(diagnosis) {
  const list = (lines) =>
    h(
      "ol.plain.diseases",
      lines.map((line) => disease(line, diagnosis)),
    );
  if (!diagnosis.problems) return [list(diagnosis.ranking), noneOfThese(diagnosis)];
  const problems = diagnosis.problems
    .map((problem) => ({
      ...problem,
      lines: diagnosis.ranking.filter(
        (line) => line.problem === problem.number && line.probability >= NOTABLE,
      ),
    }))
    .filter((problem) => problem.lines.length);
  const rest = diagnosis.ranking.filter(
    (line) => !problems.some(({ lines }) => lines.includes(line)),
  );
  const title = ({ number, findings }) => [
    `Problem ${number} `,
    h(
      "span",
      names(findings.slice(0, 3)),
      findings.length > 3 && `; and ${findings.length - 3} more`,
    ),
  ];
  if (!problems.length) {
    const none = h("p", "No disease of the knowledge base stands out.");
    return [none, noneOfThese(diagnosis), h("div.lesser", h("h3", "The likeliest"), list(rest))];
  }
  const told = ({ name, probability }) =>
    capital(probability < NOTABLE ? name : `${name} ${percent(probability)}`);
  const preview = h("span.muted", rest.map(told).join("; "));
  return [
    problems.map((problem) => h("div.problem", h("h3", title(problem)), list(problem.lines))),
    noneOfThese(diagnosis),
    rest.length > 0 &&
      folded(
        "details.lesser",
        LESSER,
        h("summary", { "data-key": LESSER }, h("b", "Less likely "), preview),
        list(rest),
      ),
  ];
}

function noneOfThese({ other_disease, no_disease, unexplained }) {
  const line = (label, chance) =>
    chance !== null &&
    h("li.line", h("span.name", label), bar(chance), h("span"), h("span.number", percent(chance)));
  if (other_disease === null && no_disease === null) return null;
  return h(
    "div.none",
    h("h3", "None of these"),
    h(
      "ul.plain",
      line("A disease that the knowledge base lacks", other_disease),
      line("No disease", no_disease),
    ),
    unexplained?.length > 0 && h("p.small", h("b", "Unexplained: "), names(unexplained)),
  );
}

function reference({ reference: given, name, rank }) {
  const where = !name ? "" : rank ? `, at rank ${rank}` : ", unranked";
  return notice(`Reference diagnosis: ${name ?? given}${where}.`);
}

function content() {
  const { view, error } = state;
  if (error) return errorNotice(error, h("button.small", { onclick: refresh }, "Try again"));
  if (!view) {
    return emptyState(
      state.isWaiting ? "Reading the case…" : "No case yet",
      !state.isWaiting &&
        h(
          "p",
          "Paste a note, upload a file, or add findings one by one. Nothing is stored unless you save it.",
        ),
    );
  }
  const { diagnosis, failure, warnings } = view;
  if (!diagnosis && !view.case.findings.length) {
    return emptyState(
      "No finding counts yet",
      h("p", "Add a finding, or correct the words that were left out or not recognised."),
    );
  }
  if (!diagnosis) return notice(sentence(failure), "error");
  return [
    diagnosis.references.map(reference),
    warnings.map((warning) => notice(sentence(warning), "warning")),
    ranking(diagnosis),
    h(
      "p.hint",
      "A patient may have several diseases, so these need not add up to 100%. ",
      about.standing,
    ),
  ];
}

export function differential() {
  const body = h("div.stack");
  const hint = h("p.hint.no-print", "Open a disease for its reasons.");
  let shown = {};
  subscribe((hasView) => {
    body.ariaBusy = state.isWaiting ? "true" : null;
    if (!hasView && state.view) return;
    const diagnosis = state.view?.diagnosis;
    if (shown.file !== state.file) opened.clear();
    if (shown.diagnosis !== diagnosis) {
      const lines = shown.file === state.file && shown.diagnosis?.ranking;
      before = lines && new Map(lines.map((line) => [line.disease, line.probability]));
    }
    shown = { file: state.file, diagnosis };
    fill(body, content());
    hint.hidden = !diagnosis;
  });

  // On paper nothing unfolds, so each problem's first two show their reasons.
  let unfolded = [];
  addEventListener("beforeprint", () => {
    unfolded = [
      ...body.querySelectorAll(":not(.lesser) > ol > li:nth-child(-n + 2) > :not([open])"),
    ];
    unfolded.forEach((details) => (details.open = true));
  });
  addEventListener("afterprint", () => unfolded.forEach((details) => (details.open = false)));

  const top = h("div.spread", h("h2", "Differential"), hint);
  return h("section.card.stack.differential", { "aria-label": "Differential" }, top, body);
}
