// Saving a case, and opening or deleting a saved one.
import { CHANGED_ELSEWHERE, get, post, request } from "../shared/api.js";
import { fill, h } from "../shared/dom.js";
import { announce, attempt, dialog, emptyState, field, notice } from "../shared/widgets.js";
import { capital, sentence } from "../shared/words.js";
import { begin, LONGEST_TITLE, notify, ROUTES, state } from "./state.js";

/** With a `key`, it replaces that `version` of a saved case. */
async function store({ file, working }, title, replaced = {}) {
  const address = `${ROUTES}/saved?${new URLSearchParams(replaced)}`;
  const { key, version } = await post(address, { title, workbench: working });
  Object.assign(file, { key, version, title, stored: working });
  announce("Saved.");
  notify();
}

function suggestedTitle() {
  const { age, sex, findings = [] } = state.view?.case ?? {};
  const strongest = state.view?.diagnosis?.problems?.[0]?.findings[0];
  const finding = strongest ?? findings.find((each) => each.status === "present");
  const parts = [sex, age >= 1 && Math.floor(age), finding?.name];
  return capital(parts.filter(Boolean).join(", ")) || "Case";
}

let saving = Promise.resolve();

/** Saves wait their turn, since each needs the version that the last one made. */
export function save() {
  const { file, working } = state;
  const run = async () => {
    const { key, version, title } = file;
    if (!key) return saveAs({ file, working }, title || suggestedTitle());
    try {
      await store({ file, working }, title, { key, version });
    } catch (error) {
      if (error.status !== CHANGED_ELSEWHERE) throw error;
      await saveAs({ file, working }, `${title} (2)`, notice(sentence(error.message), "warning"));
    }
  };
  return (saving = saving.then(run, run));
}

/** Ask for a name, and say where the case will lie. */
async function saveAs(step, value, why) {
  const { folder } = await get(`${ROUTES}/saved`);
  if (document.querySelector("dialog")) return;
  const title = h("input", {
    value: value.slice(0, LONGEST_TITLE),
    required: true,
    maxlength: LONGEST_TITLE,
    autocomplete: "off",
    spellcheck: "false",
  });
  const outcome = h("div");
  const onsubmit = (event) => {
    event.preventDefault();
    if (!element.ariaBusy)
      attempt(outcome, () => store(step, title.value.trim()).then(() => element.close()));
  };
  const where = [
    "The case, with its text, is saved where only you can read it: ",
    h("code", folder),
  ];
  const element = dialog(
    why ? "Save as a new case" : "Save the case",
    why,
    h(
      "form.stack",
      { onsubmit },
      field("Name", title, where),
      outcome,
      h("div", h("button.primary", { type: "submit" }, "Save")),
    ),
  );
  title.focus();
  title.select();
}

export async function reopen() {
  const { folder, cases } = await get(`${ROUTES}/saved`);
  const outcome = h("div");
  const row = ({ key, title, saved }) => {
    const address = `${ROUTES}/saved/${encodeURIComponent(key)}`;
    const open = async () => {
      const { workbench, version } = await get(address);
      element.close();
      begin("opening a case", { setting: null, ...workbench }, { key, version, title });
    };
    const erase = async () => {
      await request("DELETE", address);
      if (state.file.key === key) Object.assign(state.file, { key: null, stored: null });
      fill(item, h("p.hint", { tabindex: -1 }, `Deleted: ${title}`)).firstChild.focus();
      notify();
    };
    const confirm = ({ target }) => {
      const sure = h(
        "button.small.danger",
        { onclick: () => attempt(outcome, erase) },
        "Delete for good",
      );
      target.replaceWith(sure);
      sure.focus();
    };
    const when = new Date(saved).toLocaleString([], { dateStyle: "medium", timeStyle: "short" });
    const item = h(
      "li",
      h(
        "button.entry",
        { onclick: () => attempt(outcome, open) },
        h("b", title),
        h("span.hint", when),
      ),
      h("button.small.quiet", { onclick: confirm, "aria-label": `Delete ${title}` }, "Delete"),
    );
    return item;
  };
  const element = dialog(
    "Saved cases",
    outcome,
    cases.length
      ? h("ul.plain.entries", cases.map(row))
      : emptyState("No case is saved yet", h("p", "Save one, and it will be here.")),
    h("p.hint", "They lie in ", h("code", folder)),
  );
  element.querySelector(".entry")?.focus();
}
