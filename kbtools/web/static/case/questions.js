// The dangers that are not ruled out, and what to ask next. One click answers.
import { fill, h } from "../shared/dom.js";
import { href } from "../shared/shell.js";
import { capital, percent } from "../shared/words.js";
import { change, correct, state, subscribe } from "./state.js";

const SHOWN = 5;
const COSTS = [null, "History", "Symptom", "Sign", "Routine test", "Costly test", "Invasive"];

/** The buttons keep their keys from one question to the next, so the focus stays where it was. */
function answers(key, finding, name, { canSkip = false } = {}) {
  const button = (label, act) => {
    // Until the list has followed the last answer, a second click would be for a stale question.
    const onclick = (event) => state.isWaiting || event.detail > 1 || act();
    const attributes = {
      onclick,
      "aria-label": `${label}: ${name}`,
      "data-key": `${key}-${label}`,
    };
    return h(label === "Skip" ? "button.small.quiet" : "button.small", attributes, label);
  };
  return h(
    "div.row.answers.no-print",
    button("Yes", () => correct({ add: finding, name, status: "present" })),
    button("No", () => correct({ add: finding, name, status: "absent" })),
    canSkip &&
      button("Skip", () =>
        change(`skipping ${name}`, { skipped: [...state.working.skipped, finding] }),
      ),
  );
}

function danger({ disease, name, probability, finding, finding_name }, index) {
  return h(
    "li",
    h(
      "div.spread.threat",
      h("a", { href: href("knowledge", "disease", disease) }, capital(name)),
      h("b.number", percent(probability)),
    ),
    finding &&
      h(
        "div.spread.settle",
        h("span.small", `To settle it: ${finding_name}`),
        answers(`danger-${index}`, finding, finding_name),
      ),
  );
}

function question({ finding, name, probability, cost }, index) {
  const hint = [COSTS[cost], `${percent(probability)} likely`].filter(Boolean).join(" · ");
  return h(
    "li.question",
    h("div", h("p", name), h("p.hint", hint)),
    answers(index, finding, name, { canSkip: true }),
  );
}

/** A card that is there only while `content()` gives something. */
function card(selector, title, content) {
  const body = h("div");
  const heading = h("h2", { tabindex: -1 }, title);
  const element = h(selector, { "aria-label": title, hidden: true }, heading, body);
  subscribe((hasView) => {
    body.ariaBusy = state.isWaiting ? "true" : null;
    if (!hasView && state.view) return;
    const hadFocus = body.contains(document.activeElement);
    const shown = state.view?.diagnosis && content(state.view.diagnosis);
    element.hidden = !shown;
    fill(body, shown);
    if (hadFocus && !body.contains(document.activeElement)) heading.focus({ preventScroll: true });
  });
  return element;
}

export const dangers = () =>
  card("section.card.stack.next.dangers", "Dangerous, and not ruled out", ({ dangers: found }) => {
    if (!found) return null;
    return found.length
      ? h("ul.plain", found.map(danger))
      : h("p.hint", "None is flagged. That is no all-clear.");
  });

export const questions = () =>
  card("section.card.stack.next.questions", "Ask next", ({ questions: all = [] }) => {
    const open = all.filter(({ finding }) => !state.working.skipped.includes(finding));
    if (!open.length) return h("p.hint", "No further question would change much.");
    return h("ul.plain", open.slice(0, SHOWN).map(question));
  });
