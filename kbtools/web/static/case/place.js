// The Case place: its toolbar, and how its parts are laid out.
import { fill, h } from "../shared/dom.js";
import { events } from "../shared/shell.js";
import { announce, errorNotice, fileButton, notice } from "../shared/widgets.js";
import { capital, percent, plural } from "../shared/words.js";
import { differential } from "./differential.js";
import { offerDownload, upload } from "./files.js";
import { findings } from "./findings.js";
import { note } from "./note.js";
import { dangers, questions } from "./questions.js";
import { reopen, save } from "./saved.js";
import { begin, isEmpty, isUnsaved, redo, refresh, state, subscribe, undo } from "./state.js";

const messages = h("div.stack.no-print", { hidden: true });

function tell(...notices) {
  fill(messages, notices).hidden = !notices.length;
}

/** A toolbar's action, whose error or warnings show under the toolbar. */
const action =
  (work) =>
  async (...given) => {
    tell();
    try {
      const warnings = (await work(...given)) ?? [];
      tell(...warnings.map((warning) => notice(warning, "warning")));
    } catch (error) {
      tell(errorNotice(error));
    }
  };

const openFiles = action(([file, ...more]) => {
  if (more.length) throw new Error("Give one file at a time. The Study place takes many.");
  return upload(file);
});

export const open = (json) => openFiles([new File([JSON.stringify(json)], "case.json")]);

function leader() {
  const [first] = state.view?.diagnosis?.ranking ?? [];
  return (
    first &&
    `${capital(first.name)} ${first.probability === null ? "" : percent(first.probability)}`
  );
}

function toolbar(startWriting) {
  const title = h("h1");
  const status = h("span.row.no-print");
  const button = (label, onclick) => h("button", { onclick }, label);
  const fresh = button("New", () => (tell(), begin("starting a new case"), startWriting()));
  const [back, forward] = [button("Undo", undo), button("Redo", redo)];
  const ofCase = [
    button("Save", action(save)),
    button("Download", offerDownload),
    button("Print", () => print()),
  ];
  subscribe(() => {
    const { file, past, future } = state;
    fill(title, file.title || "Case");
    fill(
      status,
      file.key &&
        (isUnsaved() ? h("span.tag.warn", "Changed since saved") : h("span.tag.good", "Saved")),
      file.others &&
        h(
          "button.quiet.small",
          { onclick: file.others.choose, "data-key": "others" },
          `All ${file.others.count} cases of the file`,
        ),
    );
    for (const [each, steps] of [
      [back, past],
      [forward, future],
    ]) {
      each.ariaDisabled = !steps.length; // Not `disabled`, which would drop the focus.
      each.title = steps.length ? `${each.textContent} ${steps.at(-1).label}` : "";
    }
    for (const each of ofCase) each.disabled = isEmpty();
  });
  return h(
    "div.spread.toolbar",
    h("div.row", title, status),
    h(
      "div.row.actions.no-print",
      h("div.joined", back, forward),
      h("div.joined", fresh, fileButton("Upload", openFiles), button("Open", action(reopen))),
      h("div.joined", ofCase),
    ),
  );
}

/** Where the columns are stacked, the leading disease stays in sight while the user corrects. */
function glance(onclick) {
  const jump = h("button.quiet", { onclick });
  const element = h(
    "div.glance.no-print",
    jump,
    h("button.small", { onclick: undo, "aria-label": "Undo the last change" }, "Undo"),
  );
  subscribe(() => {
    const dangers = state.view?.diagnosis?.dangers?.length;
    fill(jump, leader(), dangers > 0 && [" ", h("span.tag.bad", plural(dangers, "danger"))]);
    element.hidden = !leader();
  });
  return element;
}

/** What is being typed joins the case when its box loses the focus. */
function commitTyping(box) {
  box.blur();
  box.focus({ preventScroll: true });
}

function listen(root) {
  addEventListener("keydown", (event) => {
    if (root.hidden || !(event.ctrlKey || event.metaKey) || document.querySelector("dialog"))
      return;
    const key = event.key.toLowerCase();
    const isTyping =
      event.target.matches("textarea") || (event.target.matches("input") && event.target.value);
    const history = !isTyping && { z: event.shiftKey ? redo : undo, y: redo }[key];
    if (key === "s") commitTyping(event.target);
    const act = key === "s" && !isEmpty() ? action(save) : history;
    if (act) (event.preventDefault(), act());
  });
  const hasFiles = (event) => !root.hidden && event.dataTransfer.types.includes("Files");
  addEventListener("dragover", (event) => hasFiles(event) && event.preventDefault());
  addEventListener("drop", (event) => {
    if (hasFiles(event)) (event.preventDefault(), openFiles([...event.dataTransfer.files]));
  });
  addEventListener("beforeunload", (event) => isUnsaved() && event.preventDefault());
}

export async function mount(root) {
  const patient = note();
  const answers = h("div.answer", { tabindex: -1 }, dangers(), differential(), questions());
  const jump = () => {
    answers.focus({ preventScroll: true });
    answers.scrollIntoView();
  };
  const skip = h("button.skip", { onclick: jump }, "Skip to the differential");
  root.append(
    toolbar(patient.start),
    messages,
    h("div.columns", h("div.stack", patient, skip, findings()), answers),
    glance(jump),
  );
  subscribe((hasView) => {
    root.classList.toggle("has-answer", Boolean(state.view?.diagnosis));
    if (hasView && leader()) announce(`The differential is led by ${leader()}.`);
  });
  listen(root);
  events.addEventListener("knowledge", refresh);
  await refresh();
}
