// The study's cases, misses first, each of which opens in the Case place.
import { get } from "../shared/api.js";
import { fill, h } from "../shared/dom.js";
import { openCase } from "../shared/shell.js";
import { announce, errorNotice } from "../shared/widgets.js";
import { capital, count, percent, plural, sentence } from "../shared/words.js";
import { paged } from "./paged.js";

const FILTERS = [
  ["Not first", (row) => row.is_miss, "No misses: every diagnosis was ranked first."],
  [
    "Not in top 5",
    (row) => row.is_miss && !(row.rank && row.rank <= 5),
    "Every diagnosis was in the first five.",
  ],
  ["All", () => true],
];

/** Where the user left for the Case place, to come back to. */
export const last = { opened: null };

export function caseList(rows, run) {
  const body = h("div.stack");
  const buttons = FILTERS.map(([label, keep], at) =>
    h(
      "button.small",
      { onclick: () => announce(plural(choose(at), "case")) },
      `${label} (${count(rows.filter(keep).length)})`,
    ),
  );
  function choose(chosen) {
    const [, keep, ifNone] = FILTERS[chosen];
    const kept = rows.filter(keep);
    for (const [at, button] of buttons.entries()) button.ariaPressed = at === chosen;
    fill(
      body,
      kept.length
        ? paged(kept, (row) => item(row, run), { first: 15, className: "cases" })
        : h("p.muted", ifNone),
    );
    return kept.length;
  }
  choose(0);
  return h(
    "section.card.stack",
    h(
      "div.spread",
      h("h2", "Cases"),
      h("div.row.no-print", { role: "group", "aria-label": "Cases to list" }, buttons),
    ),
    body,
  );
}

function item(row, run) {
  const fault = h("div.fault");
  const open = async ({ currentTarget }) => {
    try {
      const saved = await get(`${run}/cases/${row.at}`);
      last.opened = currentTarget;
      await openCase(saved);
      document.getElementById("main").focus();
      scrollTo(0, 0);
    } catch (error) {
      fill(fault, errorNotice(error));
    }
  };
  const names = row.is_well ? ["No disease"] : [...row.diagnoses, ...row.unknown];
  const theirs = Object.entries(row.is_well ? {} : row.theirs).map(
    ([name, rank]) => `${name}: ${rank ? `rank ${rank}` : "missed"}`,
  );
  return h(
    "li",
    h(
      "div",
      h(
        "p",
        h("strong", capital(names.join("; ")) || "Unreadable case"),
        " ",
        standing(row),
        row.is_leaked && [" ", h("span.tag", "leaked")],
      ),
      row.failure
        ? h("p.small", sentence(row.failure))
        : row.is_miss &&
            row.leader &&
            h(
              "p.small",
              `Ranked first: ${row.leader}`,
              row.probability !== null && ` (${percent(row.probability)})`,
            ),
      h("p.hint", [`Case ${row.id}`, ...theirs].join(" · ")),
    ),
    row.opens &&
      h("button.small.no-print", { onclick: open, "aria-label": `Open case ${row.id}` }, "Open"),
    fault,
  );
}

function standing({ rank, failure, diagnoses, is_well, is_miss }) {
  if (failure) return h("span.tag.bad", "no differential");
  if (is_well)
    return is_miss ? h("span.tag.warn", "taken for ill") : h("span.tag.good", "taken for well");
  if (!diagnoses.length) return h("span.tag.warn", "unresolved");
  if (!rank) return h("span.tag.bad", "unranked");
  return h(`span.tag.${rank === 1 ? "good" : ""}`, `rank ${count(rank)}`);
}
