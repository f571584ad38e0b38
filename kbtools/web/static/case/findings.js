// The findings that count, what was left out and why, and the user's corrections.
import { get, post } from "../shared/api.js";
import { fill, h } from "../shared/dom.js";
import { picker } from "../shared/picker.js";
import { about, knowledgeChanged } from "../shared/shell.js";
import { announce, attempt, dialog, errorNotice, field } from "../shared/widgets.js";
import { correctItem, itemsOf, SEARCH } from "./correcting.js";
import { change, correct, describe, notify, ROUTES, state, subscribe } from "./state.js";

const GROUPS = {
  present: "Present",
  known: "Known",
  doubtful: "Doubtful",
  unmapped: "Not recognised",
  absent: "Absent",
};
const FIRST_FEW = 8;

/** Corrections that have been kept as reviews. */
const kept = new WeakSet();

function adder() {
  const sorts = { present: "Present", absent: "Absent", known: "Known disease" };
  const status = h(
    "select",
    Object.entries(sorts).map(([value, label]) => h("option", { value }, label)),
  );
  const kind = () => (status.value === "known" ? "disease" : "finding");
  const add = (hit) => correct({ add: hit.id, name: hit.name, status: status.value });
  const box = picker(kind, SEARCH, add);
  const row = h("div.adder.no-print", field("Add a finding", box), field("As", status));
  return Object.assign(row, { input: box.input });
}

function chip(item, isFolded) {
  const label = item.name ?? item.text;
  const said = item.name
    ? `${label}: ${item.sort}`
    : `${label}: ${GROUPS[item.sort].toLowerCase()}`;
  const attributes = {
    "data-key": item.id ?? item.text,
    "aria-label": said,
    onclick: () => correctItem(item),
  };
  return h(isFolded ? "li.print-only" : "li", h(`button.chip.${item.sort}`, attributes, label));
}

function leftOut(item) {
  const meaning = item.status === "absent" ? `No ${item.name}` : item.name;
  const attributes = { "data-key": item.id, onclick: () => correctItem(item) };
  const isSame = !item.text || item.text.toLowerCase() === item.name.toLowerCase();
  return h(
    "li",
    h("button.link", attributes, isSame ? meaning : `“${item.text}”`),
    h("span.muted", isSame ? " " : ` (${meaning}) `, `– ${item.reason}`),
  );
}

async function confirmReview(correction) {
  const { words, add, name, remove, was } = correction;
  const outcome = h("div");
  const where = h("p.hint");
  const keep = async () => {
    await post("/workbench/reviews", correction);
    kept.add(correction);
    element.close();
    announce("Kept as a review.");
    notify(true);
    await knowledgeChanged();
  };
  const meaning = [add && `will mean ${name}`, remove && `will never mean ${was}`].filter(Boolean);
  const button = h("button.primary", { onclick: () => attempt(outcome, keep) }, "Keep it");
  const element = dialog(
    "Keep as a review",
    h("p", `In every case from now on, “${words}” ${meaning.join(", and ")}.`),
    where,
    outcome,
    h("div", button),
  );
  button.focus();
  get(`${ROUTES}/saved`).then(
    ({ reviews }) =>
      fill(
        where,
        "These words, and nothing else of the case, are saved in ",
        h("code", reviews),
        ".",
      ),
    (error) => fill(outcome, errorNotice(error)),
  );
}

function correctionRow(correction, index) {
  const { corrections } = state.working;
  const said = describe(correction);
  const drop = () =>
    change(`dropping “${said}”`, { corrections: corrections.filter((c) => c !== correction) });
  const canKeep = correction.isWording && correction.add !== correction.remove;
  const mayKeep = canKeep && about.has_token && about.keeps_reviews;
  const button = (label, onclick) =>
    h(
      "button.quiet.small",
      { onclick, "aria-label": `${label}: ${said}`, "data-key": `${label}-${index}` },
      label,
    );
  return h(
    "li.spread",
    h("span", said),
    h(
      "span.row.no-print",
      kept.has(correction)
        ? h("span.tag.good", "Kept as a review")
        : mayKeep && button("Keep as a review", () => confirmReview(correction)),
      button("Drop", drop),
    ),
  );
}

export function findings() {
  const unfolded = new Set();
  const add = adder();
  const lists = h("div.stack");
  const heading = h("h2", { tabindex: -1 }, "Findings");

  function folding(name, count) {
    if (count <= FIRST_FEW + 2 || name === "present") return { isFolded: () => false };
    const isOpen = unfolded.has(name);
    const onclick = () => (isOpen ? unfolded.delete(name) : unfolded.add(name), show());
    const label = isOpen ? "Show fewer" : `Show ${count - FIRST_FEW} more`;
    const attributes = { onclick, "data-key": `more-${name}`, "aria-expanded": isOpen };
    return {
      isFolded: (index) => !isOpen && index >= FIRST_FEW,
      more: h("li.no-print", h("button.quiet.small", attributes, label)),
    };
  }

  function group(sort, items) {
    // What the user has just set comes first, so that it is never folded away.
    const isSet = (item) => item.method === "corrected";
    const ordered =
      sort === "absent" ? [...items.filter(isSet), ...items.filter((i) => !isSet(i))] : items;
    const { isFolded, more } = folding(sort, items.length);
    return h(
      "div.group",
      h("h3", h(`mark.${sort}`, GROUPS[sort])),
      h(
        "ul.plain.chips",
        ordered.map((item, i) => chip(item, isFolded(i))),
        more,
      ),
    );
  }

  function unused(items) {
    const { isFolded, more } = folding("unused", items.length);
    const rows = items.map(leftOut);
    rows.forEach((row, i) => row.classList.toggle("print-only", isFolded(i)));
    return h(
      "div.group",
      h("h3", h("mark.unused", "Left out")),
      h("ul.plain.small.unused", rows, more),
    );
  }

  function show() {
    const items = state.view ? itemsOf(state.view.case) : [];
    const of = (sort) => items.filter((item) => item.sort === sort);
    const { corrections } = state.working;
    const hadFocus = lists.contains(document.activeElement);
    fill(
      lists,
      Object.keys(GROUPS).map((sort) => of(sort).length > 0 && group(sort, of(sort))),
      of("unused").length > 0 && unused(of("unused")),
      corrections.length > 0 &&
        h(
          "div.corrections",
          h("h3", "Your changes"),
          h("ul.plain.small", corrections.map(correctionRow)),
        ),
    ).hidden = !items.length && !corrections.length;
    if (hadFocus && !lists.contains(document.activeElement)) heading.focus({ preventScroll: true });
    hint.hidden = !items.length;
  }

  const hint = h("p.hint.no-print", "Choose one, here or in the text, to correct it.");
  subscribe((hasView) => (hasView || !state.view) && show());
  return h(
    "section.card.stack.findings",
    { "aria-label": "Findings" },
    h("div.spread", heading, hint),
    add,
    lists,
  );
}
