// The dialog in which a finding, or some words of the text, are corrected.
import { post } from "../shared/api.js";
import { fill, h } from "../shared/dom.js";
import { picker } from "../shared/picker.js";
import { href } from "../shared/shell.js";
import { dialog, field } from "../shared/widgets.js";
import { capital } from "../shared/words.js";
import { correct, ROUTES, state } from "./state.js";

export const SEARCH = "Search by any name";
const METHODS = {
  fuzzy: "Read as a misspelling",
  measured: "From a measured value",
  normal: "From a statement that all is normal",
  surrogate: "Stands in for these words",
  reviewed: "From a saved review",
  corrected: "Set by you",
};

/** What a case's reading holds, in one shape: `sort`, `id`, `name`, `text` and the rest. */
export function itemsOf({ findings, known, review, left_out, unmapped }) {
  const isUnexplained = (text) => left_out.every((each) => each.text !== text);
  return [
    ...findings.map((each) => ({ ...each, sort: each.status, id: each.finding })),
    ...known.map((each) => ({ ...each, sort: "known", id: each.disease, isDisease: true })),
    ...review.map((each) => ({ ...each, sort: "doubtful" })),
    ...unmapped.filter(isUnexplained).map((text) => ({ sort: "unmapped", text, start: null })),
    ...left_out.map((m) => ({
      ...m,
      sort: "unused",
      id: m.finding,
      isDisease: m.method === "disease",
    })),
  ];
}

export function correctSpan([start, end]) {
  const within = (item) => item.start !== null && item.start >= start && item.end <= end;
  const { text } = state.view.pieces.find((piece) => piece.span?.[0] === start);
  open(`“${text}”`, itemsOf(state.view.case).filter(within));
}

export const correctItem = (item) => open(item.text ? `“${item.text}”` : item.name, [item]);

export const correctWords = (text) => correctItem({ sort: "selected", text });

function open(title, items) {
  const apply = (correction) => {
    element.close();
    correct(correction);
  };
  const parts = items.map((item) => (item.id ? read : unread)(item, apply, items.length === 1));
  const element = dialog(title, parts);
  element.classList.add("correcting");
  element.querySelector(".reading :is(button, input)")?.focus();
}

function choices(label, ...buttons) {
  return h("div.row", { role: "group", "aria-label": label }, buttons);
}

/** Words that were read as a finding or a disease, whether or not they count. */
function read(item, apply, isAlone) {
  const { id, name, text: words, sort, isDisease } = item;
  const counts = sort !== "unused";
  const kind = isDisease ? "disease" : "finding";
  const status = isDisease ? "known" : item.status;
  const choice = (to, label = capital(to)) =>
    h(
      "button",
      { "aria-pressed": sort === to, onclick: () => apply({ add: id, name, status: to, words }) },
      label,
    );
  const remove = () => apply({ remove: id, was: name, status, words, isWording: isWording(item) });
  const swap = (hit) =>
    apply({
      add: hit.id,
      name: hit.name,
      remove: id,
      was: name,
      status,
      words,
      isWording: isWording(item),
    });
  const instead = field(`Another ${kind} in its place`, picker(kind, SEARCH, swap));
  const unfold = ({ target }) => {
    [target.hidden, instead.hidden] = [true, false];
    instead.querySelector("input").focus();
  };
  instead.hidden = !isAlone;
  const leave = ({ target }) => target.closest("dialog").close();
  return h(
    "div.reading.stack",
    h(
      "div",
      h("h3", h("a", { href: href("knowledge", kind, id), onclick: leave }, name)),
      h("p.hint", counts ? METHODS[item.method] : `Left out: ${item.reason}`),
    ),
    choices(
      name,
      isDisease
        ? choice("known", "Known before this illness")
        : [choice("present"), choice("absent")],
      counts && h("button.danger", { onclick: remove }, "Remove"),
      !isAlone && h("button.quiet", { onclick: unfold }, "Replace"),
    ),
    instead,
  );
}

/** Only what some words mean can be a review: not a value, nor what holds for one patient. */
const isWording = ({ text, isDisease, method }) =>
  Boolean(text) && !isDisease && !["measured", "duration", "id"].includes(method);

/** Words that are doubtful, were not recognised, or were selected. */
function unread(item, apply) {
  const words = item.text;
  const list = h("div.stack");
  const offer = (candidates) =>
    fill(
      list,
      candidates.map(({ finding: add, name, score }) => {
        const choice = (status) =>
          h(
            "button",
            { onclick: () => apply({ add, name, status, words, isWording: score < 1 }) },
            capital(status),
          );
        return h("div.spread", h("span", name), choices(name, choice("present"), choice("absent")));
      }),
    );
  const suggest = (hit) => {
    offer([{ finding: hit.id, name: hit.name, score: 0 }]);
    list.querySelector("button").focus();
  };
  if (item.candidates) offer(item.candidates);
  else {
    const asked = post(`${ROUTES}/suggestions`, { words, case: state.working });
    asked.then(
      (found) => list.children.length || offer(found),
      () => {},
    ); // Search still serves.
  }
  const label = item.candidates?.length ? "Or another finding" : "Which finding is it?";
  const search = field(label, picker("finding", SEARCH, suggest));
  const why = {
    doubtful: `Not counted: ${item.reason}.`,
    unmapped: "No finding matches these words.",
  };
  return h(
    "div.reading.stack",
    why[item.sort] && h("p.hint", why[item.sort]),
    item.candidates ? [list, search] : [search, list], // What arrives late must not move the box.
    why[item.sort] &&
      h("div", h("button", { onclick: () => apply({ words }) }, "Dismiss these words")),
  );
}
