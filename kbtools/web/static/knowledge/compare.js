// Two diseases side by side: what speaks for each, and what they share.
import { get } from "../shared/api.js";
import { h } from "../shared/dom.js";
import { picker } from "../shared/picker.js";
import { emptyState, field, table } from "../shared/widgets.js";
import { link, nameOf, ROUTES, titled, to } from "./catalogue.js";
import {
  basis,
  card,
  figure,
  gauge,
  heading,
  longTable,
  oneIn,
  rateOf,
  usualAges,
} from "./parts.js";

/** A finding tells two diseases apart if it is this many times commoner in one. */
const TELLING = 2;
const FIRST_ROWS = 10;

export async function comparePage(first = "", second = "") {
  const ids = [first, second];
  const pickers = ["First disease", "Second disease"].map((label, side) => {
    const onpick = (hit) => (location.hash = to("compare", ...ids.with(side, hit.id)));
    const box = picker(
      "disease",
      ids[side] ? nameOf("disease", ids[side]) : "Search for a disease",
      onpick,
    );
    box.input.classList.toggle("chosen", Boolean(ids[side]));
    box.input.toggleAttribute("data-first", side === ids.indexOf(""));
    return field(label, box);
  });
  const top = [heading("Compare two diseases"), h("div.card.halves.no-print", pickers)];
  if (!first || !second || first === second) {
    const title =
      first && first === second ? "Choose two different diseases" : "Choose two diseases";
    return [
      top,
      emptyState(
        title,
        h("p", "You will see which findings speak for each, and which they share."),
      ),
    ];
  }
  const { diseases, findings } = await get(`${ROUTES}/side-by-side`, { first, second });
  const names = diseases.map((entry) => entry.disease.name);
  const favoured = ({ chances }) =>
    chances.findIndex((chance, side) => chance > TELLING * chances[1 - side]);
  const part = (title, side, hint) => {
    const rows = findings.filter((row) => favoured(row) === side);
    if (side < 0) rows.sort((one, other) => Math.min(...other.chances) - Math.min(...one.chances));
    const columns = [
      {
        title: "Finding",
        cell: (row) => [link("finding", row.finding), side >= 0 && ratio(row, side)],
      },
      ...names.map((name, own) => ({ title: name, cell: (row) => chance(row, own) })),
    ];
    return card(
      title,
      rows.length
        ? [h("p.hint", hint), h("div.sides", longTable(title, columns, rows, FIRST_ROWS))]
        : h("p.muted", "No finding."),
    );
  };
  const hint = "The chance of each finding with that disease alone, its background rate included.";
  return [
    top,
    h("section.card.sides", overview(diseases)),
    names.map((name, side) => part(`For ${name}`, side, hint)),
    part("Alike in both", -1, "These are no more than twice as common in one as in the other."),
    risks(diseases),
  ];
}

function ratio({ chances }, side) {
  const other = chances[1 - side];
  return h(
    "div.basis",
    other ? `${figure(chances[side] / other)} times as common` : "Never in the other",
  );
}

function chance(row, side) {
  const own = row.links[side];
  const through = own && own.finding !== row.finding && h("span.basis", ` as ${own.name}`);
  return [
    gauge(row.chances[side]),
    own ? basis(own) : h("span.basis", "not listed: its background"),
    through,
  ];
}

function overview(diseases) {
  const rows = {
    "How common": (entry) => {
      const prior = entry.priors.find((row) => row.sex === "all" && row.age_band === "all");
      return prior && [h("div", `${oneIn(rateOf(prior))} patients`), basis(prior)];
    },
    Urgency: (entry) => titled(entry.disease.urgency),
    "Usual ages": usualAges,
    Course: (entry) => titled(entry.disease.course),
    "Only in": (entry) => titled(entry.disease.sex),
  };
  const columns = [
    { title: "In brief", cell: ([label]) => label },
    ...diseases.map((entry) => ({
      title: link("disease", entry.disease.id),
      cell: ([, cell]) => cell(entry),
    })),
  ];
  const stated = Object.entries(rows).filter(([, cell]) =>
    diseases.some((entry) => cell(entry)?.length),
  );
  return table("In brief", columns, stated);
}

function risks(diseases) {
  const own = diseases.map((entry) => new Map(entry.risks.map((row) => [row.finding, row])));
  const apart = (id) =>
    Math.abs(Math.log((own[0].get(id)?.ratio ?? 1) / (own[1].get(id)?.ratio ?? 1)));
  const ids = [...new Set(own.flatMap((rows) => [...rows.keys()]))].sort(
    (one, other) => apart(other) - apart(one),
  );
  const cell = (row) =>
    row ? [`× ${figure(row.ratio, 3)} `, basis(row)] : h("span.basis", "not a risk");
  const columns = [
    { title: "Finding", cell: (id) => link("finding", id) },
    ...diseases.map((entry, side) => ({
      title: entry.disease.name,
      cell: (id) => cell(own[side].get(id)),
    })),
  ];
  const hint = h("p.hint", "How many times likelier each makes the disease.");
  return (
    ids.length > 0 &&
    card("Risks", hint, h("div.sides", longTable("Risks", columns, ids, FIRST_ROWS)))
  );
}
