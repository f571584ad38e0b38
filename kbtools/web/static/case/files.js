// Cases coming and going: upload and download.
import { asUpload, download, post } from "../shared/api.js";
import { asOptions, columnChooser, lacking, withChoices } from "../shared/columns.js";
import { fill, h } from "../shared/dom.js";
import { about } from "../shared/shell.js";
import { attempt, dialog, field, notice } from "../shared/widgets.js";
import { begin, LONGEST_TITLE, ROUTES, state } from "./state.js";

const MOST_BYTES = 7_400_000; // In base 64, just within the limit on a request.
const PREVIEW = 140;

const cut = (text) => (text.length > PREVIEW ? `${text.slice(0, PREVIEW)}…` : text);

/** Open a file's case or, if it has several, let the user choose. Returns the reader's warnings. */
export async function upload(file) {
  if (file.size > MOST_BYTES) throw new Error(`${file.name} is over the limit of 7 MB. Split it.`);
  const sent = await asUpload(file);
  let read = await post(`${ROUTES}/upload`, sent);
  if (read.columns) read = await askColumns(sent, withChoices(read.columns));
  if (!read) return [];
  const { cases, warnings = [] } = read;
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

/** Promises the table's cases, as the user says to read them, or nothing if they give up. */
function askColumns(sent, columns) {
  const outcome = h("div");
  let read;
  const go = async () => {
    const missing = lacking(columns, { needsDiagnosis: false });
    if (missing) throw new Error(missing);
    read = await post(`${ROUTES}/upload`, { ...sent, columns: asOptions(columns) });
    element.close();
  };
  const button = h("button.primary", { onclick: () => attempt(outcome, go) }, "Read the cases");
  const chooser = columnChooser(columns, () => fill(outcome));
  const element = dialog(sent.name, chooser, outcome, h("div", button));
  element.querySelector("select").focus();
  return new Promise((resolve) => element.addEventListener("close", () => resolve(read)));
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
      h("button.entry", { onclick }, h("b", each.id), h("span.hint", cut(said(each)))),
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

export function offerDownload() {
  const { setting } = state.working;
  const option = setting && setting !== about.setting ? ` --setting ${setting}` : "";
  const command = `kbtools diagnose case.json${option}`;
  const outcome = h("div");
  const entry = (format, name, hint) => {
    const fetchIt = async () => {
      const body = {
        title: (state.file.title ?? "").slice(0, LONGEST_TITLE),
        workbench: state.working,
      };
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
      entry("case", "The whole case", [
        "Its text and your changes. It opens here, and ranks the same in ",
        h("code", command),
      ]),
      entry("phenopacket", "A phenopacket", "The findings as corrected, for other programs."),
    ),
  );
  element.querySelector(".entry").focus();
}
