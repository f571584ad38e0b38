// Editing an entry: its draft, which is checked as it changes, and the bar that leads to a save.
import { CHANGED_ELSEWHERE, get, post } from "../shared/api.js";
import { fill, h, newId } from "../shared/dom.js";
import { knowledgeChanged } from "../shared/shell.js";
import { dialog, errorNotice, notice } from "../shared/widgets.js";
import { plural, sentence } from "../shared/words.js";
import { nameOf, readOnly, ROUTES, to } from "./catalogue.js";
import { LAYOUTS } from "./layouts.js";
import { heading, problemLine } from "./parts.js";
import { review } from "./review.js";

/** The quick check follows a short pause, and the whole one, with its warnings, a longer. */
const PAUSE_MS = 500;
const LONGER_PAUSE_MS = 1500;
const BY_ID = ["findings", "risks", "causes"];

/** Forms by their address. One with changes stays while the curator looks at other pages. */
const forms = new Map();

export const unsaved = () => [...forms.values()].filter((form) => form.changes().length);

addEventListener("beforeunload", (event) => unsaved().length && event.preventDefault());

/** `path` is ["edit", kind, id, field to start in] or ["new", kind, group]. */
export async function formPage(path, onsaved) {
  const [action, kind, name = "", start] = path;
  if (readOnly()) return [heading("Read-only"), notice(sentence(readOnly()))];
  const own = path.slice(0, action === "new" ? 2 : 3);
  let form = forms.get(to(...own));
  if (!form?.changes().length) {
    const blank = { kind, id: "", group: name, fields: {}, original: {}, version: "" };
    form = new Form(
      own,
      action === "new" ? blank : await get(`${ROUTES}/draft`, { kind, id: name }),
      onsaved,
    );
    forms.set(to(...own), form);
  }
  form.start(start);
  return form.element;
}

const sorted = (_, value) =>
  value?.constructor === Object ? Object.fromEntries(Object.entries(value).sort()) : value;
const same = (one, other) => JSON.stringify(one, sorted) === JSON.stringify(other, sorted);
const at = (fields, route) => route.reduce((value, key) => value?.[key], fields);
const isBlank = (value) => value === undefined || !Object.keys(value).length;

class Form {
  element = h("div.stack.editing");
  #slots = new Map();
  #problems = [];
  /** What stays beside a field until that is edited, or the next whole check. */
  #advice = [];
  #clashes = [];
  #left = new Set();
  #timer;
  #isChecking = false;
  /** In review, saved or cancelled: no check is wanted. */
  #isSetAside = false;
  #edits = 0;
  #checked = 0;
  #checkedWhole = -1;

  constructor(path, draft, onsaved) {
    Object.assign(this, { path, onsaved });
    this.#draw(draft);
    this.#check(false); // Meanwhile the server reads the sources, so that later checks are quick.
  }

  get fields() {
    return this.draft.fields;
  }

  get title() {
    const { kind, id, version } = this.draft;
    return version ? nameOf(kind, id) : `New ${kind}`;
  }

  get(route) {
    return at(this.fields, route);
  }

  /** A blank value is taken out, unless it `isNeeded`: the check then asks for it. */
  set(route, value, isNeeded = false) {
    const [key, inner] = route;
    const holder = inner === undefined ? this.fields : (this.fields[key] ??= {});
    if (isBlank(value) && !isNeeded) delete holder[route.at(-1)];
    else holder[route.at(-1)] = value;
    if (isBlank(this.fields[key])) delete this.fields[key];
    const isElsewhere = ({ field }) => route.some((step, i) => field[i] !== step);
    this.#advice = this.#advice.filter(isElsewhere);
    this.#clashes = this.#clashes.filter(isElsewhere);
    this.#changed();
  }

  place(key, value) {
    this.draft[key] = value;
    this.#changed();
  }

  /** The problems of `route` are shown in `holder`, and `element` is marked when it changes. */
  beside(route, element, holder = element.appendChild(h("div"))) {
    const input =
      holder.parentNode === element &&
      element.querySelector(":scope > :is(input, select, textarea), :scope > .combobox input");
    holder.id = newId();
    if (input)
      input.setAttribute(
        "aria-describedby",
        `${input.getAttribute("aria-describedby") ?? ""} ${holder.id}`.trim(),
      );
    const slot = { route, element, holder, input };
    element.addEventListener("focusout", () => this.#left.add(slot));
    this.#slots.set(route.join("\n"), slot);
    return element;
  }

  changes() {
    const { original } = this.draft;
    const ids = (key) =>
      Object.keys({ ...original[key], ...this.fields[key] }).map((id) => [key, id]);
    return Object.keys({ ...original, ...this.fields })
      .flatMap((key) => (BY_ID.includes(key) ? ids(key) : [[key]]))
      .filter((route) => !same(at(original, route), this.get(route)));
  }

  /** Mark where the focus goes: a list is entered at a new last line. */
  start(key) {
    this.element.querySelector("[data-first]")?.removeAttribute("data-first");
    const input = this.#slots.get(key ?? (this.draft.version ? "" : "name"))?.input;
    input?.toggleAttribute("data-first", true);
    if (input?.type === "textarea") input.value = input.value.replace(/(.)$/, "$1\n");
  }

  #draw(draft) {
    this.draft = draft;
    this.#slots.clear();
    this.general = h("div.stack.general");
    this.status = h("p", { role: "status" });
    this.seek = h(
      "button.quiet.small",
      { onclick: () => this.#goToProblem(), hidden: true },
      "Show",
    );
    const onsubmit = (event) => {
      event.preventDefault();
      this.#review();
    };
    const trail = draft.version ? [[this.title, draft.kind, draft.id]] : [];
    const buttons = [
      h("button", { onclick: () => this.#cancel() }, "Cancel"),
      h("button.primary", { type: "submit" }, "Review and save"),
    ];
    fill(
      this.element,
      heading(draft.version ? `Edit ${this.title}` : this.title, { trail }),
      this.general,
      h(
        "form.stack",
        { onsubmit, novalidate: true },
        LAYOUTS[draft.kind](this),
        h("div.savebar.spread", h("div.row", this.status, this.seek), h("div.row", buttons)),
      ),
    );
    this.#report();
  }

  #changed() {
    this.#edits += 1;
    this.#checkAfter(PAUSE_MS, false);
    this.#report();
  }

  #checkAfter(pause, isWhole) {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => this.#check(isWhole), pause);
  }

  /** One check runs at a time, and only the answer for the latest draft is shown. */
  async #check(isWhole) {
    if (this.#isChecking || this.#isSetAside) return;
    const edits = this.#edits;
    const isCurrent = () =>
      edits === this.#edits && edits !== this.#checkedWhole && !this.#isSetAside;
    this.#isChecking = true;
    try {
      const { problems } = await post(
        `${ROUTES}/preview?warnings=${isWhole}&effects=false`,
        this.draft,
      );
      const isSound = problems.every((problem) => problem.severity !== "error");
      if (isCurrent()) this.showProblems(problems, isWhole);
      if (isCurrent() && isSound) this.#checkAfter(LONGER_PAUSE_MS, true);
    } catch (error) {
      if (isCurrent()) this.showError(error);
    } finally {
      this.#isChecking = false;
    }
    if (edits !== this.#edits) this.#checkAfter(PAUSE_MS / 2, false);
  }

  /** Until a review, a field is not faulted for being blank before the curator has been in it. */
  showProblems(problems, isWhole) {
    this.#checked = this.#edits;
    if (isWhole) {
      this.#checkedWhole = this.#edits;
      this.#advice = problems.filter((problem) => problem.severity !== "error");
    }
    const isEarly = (slot) =>
      slot?.input?.value === "" && !this.#left.has(slot) && !this.get(slot.route);
    const earlier = this.#advice.filter((old) =>
      problems.every((now) => now.message !== old.message),
    );
    this.#problems = [...this.#clashes, ...problems, ...earlier].filter(
      (problem) => !isEarly(this.#slotOf(problem)),
    );
    const bySlot = Map.groupBy(this.#problems, (problem) => this.#slotOf(problem));
    for (const slot of this.#slots.values()) {
      const own = bySlot.get(slot) ?? [];
      const isFaulty = own.some((problem) => problem.severity === "error");
      fill(slot.holder, own.map(problemLine));
      if (slot.input) slot.input.ariaInvalid = isFaulty ? "true" : null;
      if (isFaulty) slot.element.closest("details")?.toggleAttribute("open", true);
    }
    const general = bySlot.get(undefined) ?? [];
    fill(
      this.general,
      general.length > 0 && h("div.card.stack", { tabindex: -1 }, general.map(problemLine)),
    );
    this.#report();
  }

  showError(error) {
    const onclick = () => this.#redraft().catch((next) => this.showError(next));
    const message =
      "This entry’s file has changed on disk since you opened it. Nothing was overwritten.";
    const shown =
      error.status === CHANGED_ELSEWHERE
        ? notice(message, "error", h("button", { onclick }, "Load it, and keep my changes"))
        : errorNotice(error);
    shown.tabIndex = -1;
    fill(this.general, shown);
    this.#checked = this.#edits;
    this.#problems = [{ field: [], severity: "error" }];
    this.#report();
  }

  #slotOf({ field }) {
    return this.#slots.get(field.slice(0, 2).join("\n")) ?? this.#slots.get(field[0]);
  }

  #report() {
    const changes = this.changes();
    const changed = new Set(changes.map((route) => route.join("\n")));
    for (const [key, { element }] of this.#slots)
      element.classList.toggle("changed", Boolean(this.draft.version) && changed.has(key));
    const counted = (severity) =>
      this.#problems.filter((problem) => problem.severity === severity).length;
    const isChecked = this.#checked === this.#edits;
    const parts = [
      changes.length ? plural(changes.length, "change") : "No changes yet",
      isChecked && counted("error") && plural(counted("error"), "problem"),
      isChecked && counted("warning") && plural(counted("warning"), "warning"),
      !isChecked && changes.length && "checking…",
    ];
    const text = parts.filter(Boolean).join(" · ");
    if (this.status.textContent !== text) fill(this.status, text);
    this.seek.hidden = !(isChecked && counted("error") + counted("warning"));
  }

  #goToProblem() {
    const first =
      this.#problems.find((problem) => problem.severity === "error") ?? this.#problems[0];
    const slot = first && this.#slotOf(first);
    slot?.element.closest("details")?.toggleAttribute("open", true);
    const target =
      slot?.element.querySelector("input, select, textarea") ??
      this.general.querySelector("button") ??
      this.general.firstChild;
    target?.focus({ preventScroll: true });
    target?.scrollIntoView({ block: "center" });
  }

  async #redraft() {
    const mine = this.fields;
    const draft = await post(`${ROUTES}/redraft`, this.draft);
    const typed = (value) =>
      value?.constructor === Object ? Object.values(value).join(", ") : (value ?? "to remove it");
    this.#clashes = draft.clashes.map((field) => ({
      field,
      severity: "warning",
      message: `This was changed on disk too, and stands as it is there. Yours was ${typed(at(mine, field))}.`,
    }));
    this.#draw(draft);
    this.showProblems([]);
    if (this.#clashes.length) this.#goToProblem();
    else this.element.querySelector("[type=submit]").focus();
    this.#changed();
  }

  async #review() {
    if (!this.changes().length && this.draft.version)
      return fill(this.status, "There is nothing to save yet.");
    for (const slot of this.#slots.values()) this.#left.add(slot);
    this.#isSetAside = true;
    const saved = await review(this);
    this.#isSetAside = Boolean(saved);
    if (saved === false) this.#goToProblem();
    if (this.#checked !== this.#edits) this.#check(false);
    if (!saved) return;
    forms.delete(to(...this.path));
    await knowledgeChanged();
    this.onsaved(this.draft.kind, saved);
  }

  #cancel() {
    const leave = () => {
      this.#isSetAside = true;
      forms.delete(to(...this.path));
      location.hash = this.draft.version ? to(this.draft.kind, this.draft.id) : to();
    };
    if (!this.changes().length) return leave();
    const discard = () => {
      asking.close();
      leave();
    };
    const asking = dialog(
      `Discard ${plural(this.changes().length, "change")}?`,
      h(
        "div.row",
        h("button", { onclick: () => asking.close() }, "Keep editing"),
        h("button.danger", { onclick: discard }, "Discard"),
      ),
    );
  }
}
