// The first page, and the lists of a system's diseases and a topic's findings.
import { fill, h } from "../shared/dom.js";
import { about } from "../shared/shell.js";
import { emptyState, field, notice } from "../shared/widgets.js";
import { count, plural, sentence } from "../shared/words.js";
import { byName, known, link, readOnly, titled, to } from "./catalogue.js";
import { unsaved } from "./form.js";
import { card, facts, heading, urgency } from "./parts.js";

const MOST_LISTED = 600;
const BASES = {
  estimated: "Someone’s judgment, with no count behind it.",
  counted: "From a named source, with the number of people, n, where it is known.",
  fitted: "Learned from labelled cases.",
  derived: "Worked out from other numbers, or a default.",
};

export function home() {
  const drafts = unsaved().map(({ title, path }) =>
    notice(`${title}: not saved yet.`, "warning", h("a", { href: to(...path) }, "Go on editing")),
  );
  const links = (word) =>
    known.bases[word] && h("span.muted", ` ${plural(known.bases[word], "link")}.`);
  return [
    h(
      "header.spread",
      h("h1", { tabindex: -1 }, "Knowledge"),
      h("a.button", { href: to("compare") }, "Compare two diseases"),
    ),
    drafts,
    h("div.halves", groups("disease"), groups("finding")),
    card(
      "What the numbers rest on",
      about.standing && h("p", about.standing),
      facts(
        Object.fromEntries(
          Object.entries(BASES).map(([word, text]) => [titled(word), [text, links(word) ?? ""]]),
        ),
      ),
    ),
    readOnly() && notice(`Read-only. ${sentence(readOnly())}`),
  ];
}

function groups(kind) {
  const sizes = new Map();
  for (const { group } of known[kind].values()) sizes.set(group, (sizes.get(group) ?? 0) + 1);
  const item = (label, size, ...path) =>
    h(
      "li",
      h("a", { href: to(`${kind}s`, ...path) }, label),
      " ",
      h("span.small.muted", count(size)),
    );
  const named = [...sizes].filter(([group]) => group && sizes.size > 1).sort();
  return h(
    "section.card.stack",
    h("div.spread", h("h2", titled(`${kind}s`)), add(kind)),
    h(
      "ul.plain.columns",
      item("All", known[kind].size),
      named.map(([group, size]) => item(titled(group), size, group)),
    ),
  );
}

const add = (kind, ...group) =>
  !readOnly() && h("a.button", { href: to("new", kind, ...group) }, `Add a ${kind}`);

export function listing(kind, ...group) {
  const rows = [...known[kind].values()]
    .filter((row) => !group.length || row.group === group[0])
    .sort(byName);
  const status = h("p.small.muted", { role: "status" });
  const list = h("div");
  const draw = (typed) => {
    const words = typed.toLowerCase().split(/\s+/);
    const found = rows.filter((row) =>
      words.every((word) => row.name.toLowerCase().includes(word)),
    );
    const item = (row) => h("li", link(kind, row.id), " ", kind === "disease" && urgency(row.sort));
    const cut =
      found.length > MOST_LISTED &&
      `, of which the first ${MOST_LISTED} are shown. Type to narrow them`;
    fill(status, plural(found.length, kind), cut, ".");
    fill(
      list,
      found.length
        ? h("ul.plain.columns.wide", found.slice(0, MOST_LISTED).map(item))
        : emptyState(
            "No name here has those words",
            h("p", "The search above also knows synonyms."),
          ),
    );
  };
  draw("");
  const filter = h("input.filter", { type: "search", oninput: () => draw(filter.value) });
  return [
    heading(group.length ? `${titled(kind)}s: ${group[0]}` : `All ${kind}s`, {
      actions: add(kind, ...group),
    }),
    h("section.card.stack", field("Filter by name", filter), status, list),
  ];
}
