// What the pages of this place have in common: numbers with their basis, headings and cards.
import { fill, h } from "../shared/dom.js";
import { bar, table } from "../shared/widgets.js";
import { count, sentence } from "../shared/words.js";
import { titled, to } from "./catalogue.js";

const FIRST_ROWS = 25;
const SEVERITIES = { error: "Problem", warning: "Warning", note: "Note" };

export const figure = (number, digits = 2) =>
  number.toLocaleString("en", { maximumSignificantDigits: digits });

/** A share to two figures, or to as many as keep it short of certainty. */
export const share = (value) => `${figure(100 * value, value > 0.99 ? 5 : 2)}%`;
export const oneIn = (value) =>
  value >= 0.05 || value === 0 ? share(value) : `1 in ${figure(1 / value)}`;
/** The rate that a prior's basis speaks of: the prior itself may have been flattened since. */
export const rateOf = (row) => (row.basis === "fitted" ? row.prior : (row.rate ?? row.prior));
export const gauge = (value) => h("span.gauge", bar(value), h("span.number", share(value)));

/** What a number rests on. An estimate is the usual case, so the others stand out. */
export function basis(row) {
  const details = [
    row.source,
    row.n && `n\u00a0=\u00a0${count(row.n)}`,
    "probability" in row && row.rate !== null && `seen in ${share(row.rate)}`,
    row.frequency && row.method === "frequency" && `frequency ${row.frequency} of 5`,
    ["default", "uniform"].includes(row.method) && "a default",
    row.publications?.replaceAll(";", ", "),
  ].filter(Boolean);
  const word =
    row.basis === "estimated" ? "span" : row.basis === "counted" ? "span.tag.good" : "span.tag";
  return h("span.basis", h(word, row.basis), details.length > 0 && ` (${details.join(", ")})`);
}

export const urgency = (word) =>
  ["urgent", "emergency"].includes(word) &&
  h(word === "emergency" ? "span.tag.bad" : "span.tag.warn", titled(word));

export const usualAges = ({ usual_ages: ages }) => ages && `${ages.join(" to ")} years (estimated)`;

export const problemLine = ({ severity, message, place }) =>
  h(
    `p.check.${severity}`,
    h("strong", `${SEVERITIES[severity]}: `),
    place && [h("code", place), ": "],
    sentence(message),
  );

/** A page's title. `trail` holds [label, ...path] for each page above it. */
export function heading(title, { trail = [], tags = [], actions = [] } = {}) {
  const steps = [["Knowledge"], ...trail].map(([label, ...path]) =>
    h("li", h("a", { href: to(...path) }, label)),
  );
  return h(
    "header.heading",
    h("nav", { "aria-label": "Breadcrumb" }, h("ol.plain", steps)),
    h(
      "div.spread",
      h("div.row", h("h1", { tabindex: -1 }, title), tags),
      h("div.row.no-print", actions),
    ),
  );
}

export const card = (title, ...content) => h("section.card.stack", h("h2", title), content);

/** Terms and their values. One that has no value is left out. */
export const facts = (rows) =>
  h(
    "dl.facts",
    Object.entries(rows)
      .filter(([, value]) => value && value.length !== 0)
      .map(([term, value]) => h("div", h("dt", term), h("dd", value))),
  );

export const joined = (items) => items.flatMap((item, i) => (i ? [", ", item] : [item]));

/** A table that starts with its first rows. */
export function longTable(label, columns, rows, first = FIRST_ROWS) {
  const holder = h("div.stack");
  const draw = (shown) => {
    const onclick = () =>
      draw(rows.length)
        .querySelector(`tbody tr:nth-child(${shown + 1}) a`)
        ?.focus();
    const more =
      shown < rows.length &&
      h("p", h("button.small", { onclick }, `Show all ${count(rows.length)}`));
    return fill(holder, table(label, columns, rows.slice(0, shown)), more);
  };
  return draw(rows.length > first * 1.2 ? first : rows.length);
}
