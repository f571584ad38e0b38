// Cases coming and going: upload, save, reopen and download.
import { asUpload, download, get, post, request } from "../shared/api.js";
import { capital, fill, h } from "../shared/dom.js";
import {
  announce,
  busy,
  dialog,
  emptyState,
  errorNotice,
  field,
  notice,
} from "../shared/widgets.js";
import { begin, notify, ROUTES, state } from "./state.js";

const MOST_BYTES = 7_400_000; // In base 64, just within the limit on a request.
const PREVIEW = 140;

/** Open a file's case or, if it has several, let the user choose. Returns the reader's warnings. */
export async function upload(file) {
  if (file.size > MOST_BYTES) throw new Error(`${file.name} is over the limit of 7 MB. Split it.`);
  const { cases, warnings = [] } = await post(`${ROUTES}/upload`, await asUpload(file));
  const open = ({ id, workbench }) => begin("opening a case", workbench, { title: id, others });
  const others = cases.length > 1 && {
    count: cases.length,
    choose: () => choose(file.name, cases, open),
  };
  if (others) others.choose();
  else if (cases[0].error) throw new Error(cases[0].error);
  else open(cases[0]);
  return warnings;
}

function choose(name, cases, open) {
  const said = ({ workbench, error }) => {
    const { text, positive = [], statements = [] } = workbench?.given ?? {};
    return error ?? text ?? [...positive, ...statements.map((each) => each.text)].join("; ");
  };
  const row = (each) => {
    const onclick = () => (element.close(), open(each));
    if (each.error) return h("li", notice(`${each.id} cannot be read. ${each.error}`, "warning"));
    return h(
      "li",
      h("button.entry", { onclick }, h("b", each.id), h("span.hint", said(each).slice(0, PREVIEW))),
    );
  };
  const list = h("ul.plain.entries", cases.map(row));
  const oninput = () => {
    const wanted = filter.value.toLowerCase();
    const found = cases.filter((each) => `${each.id} ${said(each)}`.toLowerCase().includes(wanted));
    fill(list, found.length ? found.map(row) : h("li.hint", "No case holds these words."));
  };
  const filter = h("input", { type: "search", autocomplete: "off", spellcheck: "false", oninput });
  const element = dialog(`${cases.length} cases in ${name}`, field("Filter", filter), list);
  filter.focus();
}

/** Run what a dialog's button does, and show any error in the dialog. */
async function attempt(outcome, work) {
  try {
    await busy(outcome.closest("dialog"), work());
  } catch (error) {
    fill(outcome, errorNotice(error));
  }
}

async function store(title) {
  const { file, working } = state;
  const query = file.key ? `?key=${encodeURIComponent(file.key)}` : "";
  const { key } = await post(`${ROUTES}/saved${query}`, { title, workbench: working });
  Object.assign(file, { key, title, stored: working });
  announce("Saved.");
  notify();
}

function suggestedTitle() {
  const { age, sex, findings = [] } = state.view?.case ?? {};
  const strongest = state.view?.diagnosis?.problems?.[0]?.findings[0];
  const finding = strongest ?? findings.find((each) => each.status === "present");
  const parts = [sex, age >= 1 && Math.floor(age), finding?.name];
  return capital(parts.filter(Boolean).join(", "));
}

/** The first save asks for a name, and says where the case will lie. */
export async function save() {
  if (state.file.key) return store(state.file.title);
  const { folder } = await get(`${ROUTES}/saved`);
  const value = state.file.title || suggestedTitle();
  const title = h("input", {
    value,
    required: true,
    maxlength: 200,
    autocomplete: "off",
    spellcheck: "false",
  });
  const outcome = h("div");
  const onsubmit = (event) => {
    event.preventDefault();
    if (!element.ariaBusy)
      attempt(outcome, () => store(title.value.trim()).then(() => element.close()));
  };
  const where = [
    "The case, with its text, is saved where only you can read it: ",
    h("code", folder),
  ];
  const element = dialog(
    "Save the case",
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
      const { workbench } = await get(address);
      element.close();
      begin("opening a case", { setting: null, ...workbench }, { key, title });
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

export function offerDownload() {
  const outcome = h("div");
  const entry = (format, name, hint) => {
    const fetchIt = async () => {
      const body = { title: state.file.title ?? "", workbench: state.working };
      const made = await post(`${ROUTES}/download?format=${format}`, body);
      download(
        `${format}.json`,
        new Blob([JSON.stringify(made, null, 1)], { type: "application/json" }),
      );
      element.close();
    };
    return h(
      "li",
      h(
        "button.entry",
        { onclick: () => attempt(outcome, fetchIt) },
        h("b", name),
        h("span.hint", hint),
      ),
    );
  };
  const element = dialog(
    "Download",
    outcome,
    h(
      "ul.plain.entries",
      entry(
        "case",
        "The whole case",
        "Its text and your changes. It opens here, and in kbtools diagnose.",
      ),
      entry("phenopacket", "A phenopacket", "The findings as corrected, for other programs."),
    ),
  );
  element.querySelector(".entry").focus();
}
