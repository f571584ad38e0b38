// The patient's age, sex and setting, and the text: to write in, or with its findings marked.
import { fill, h } from "../shared/dom.js";
import { about } from "../shared/shell.js";
import { field, notice } from "../shared/widgets.js";
import { capital } from "../shared/words.js";
import { correctSpan, correctWords } from "./correcting.js";
import { change, isEmpty, rewrite, state, subscribe, text } from "./state.js";

const PAUSE_MS = 350;
const LONGEST_PHRASE = 80;
const EXAMPLE = `A 58-year-old man with type 2 diabetes has had sudden pleuritic chest pain and \
shortness of breath since a long flight yesterday. No fever or cough. His wife has a sore throat.
Allergies: penicillin (rash).
Examination: pulse 112, BP 128/80, SpO2 91% on air. Lungs clear. Possible ankle swelling.`;

function patient() {
  const set = (name, value) => change(`the ${name}`, { [name]: value || null });
  const onchange = ({ target }) => set(target.name, target.value.trim());
  const option = (value, label = capital(value)) => h("option", { value }, label);
  const age = h("input", { name: "age", placeholder: "Years", autocomplete: "off", onchange });
  const sex = h(
    "select",
    { name: "sex", onchange },
    ["unknown", "female", "male"].map((s) => option(s)),
  );
  const setting = h("select", { name: "setting", onchange });
  const fields = [field("Age", age), field("Sex", sex), field("Setting", setting)];
  let isTyping = false;
  age.addEventListener("input", () => (isTyping = true));
  age.addEventListener("change", () => (isTyping = false));
  age.addEventListener("blur", () => (isTyping = false));

  subscribe(() => {
    const { working, view, error } = state;
    const read = view?.case.age ?? null;
    if (!isTyping) age.value = working.age ?? (read === null ? "" : +read.toFixed(2));
    sex.value = working.sex ?? view?.case.sex ?? "unknown";
    const settings = new Set([...about.settings, working.setting].filter(Boolean));
    if (`${[...settings]}` !== `${[...setting.options].map((each) => each.value)}`) {
      fill(
        setting,
        [...new Set([about.setting, ...settings])].sort().map((name) => option(name)),
      );
    }
    setting.value = working.setting ?? about.setting;
    fields[2].hidden = !settings.size;
    fields[0].setError(error?.body?.field === "age" && error.message);
  });
  return h("div.patient", fields);
}

export function note() {
  let isEditing = true;
  let shownFile = state.file;
  let shownPieces = null;
  let typing = null;
  let hasTyped = false;
  let hasCarriedOver = false;

  // Spell checking may send the text away, and completion lets the browser keep it.
  const box = h("textarea", {
    rows: 11,
    spellcheck: "false",
    autocomplete: "off",
    "aria-label": "The case's text",
    placeholder: "Paste or type a note, a letter or a case report.",
    oninput(event) {
      clearTimeout(typing);
      typing = setTimeout(read, PAUSE_MS);
      if (event.inputType === "insertFromPaste" && !hasTyped && !text()) finish();
    },
    onblur: read,
    onkeydown: (event) => event.key === "Enter" && (event.ctrlKey || event.metaKey) && finish(),
  });
  const example = h(
    "button.quiet",
    { onclick: () => ((box.value = EXAMPLE), finish()) },
    "Try an example",
  );
  const editor = h(
    "div.stack",
    box,
    h("div.row.no-print", h("button.primary", { onclick: finish }, "Mark the findings"), example),
  );
  const marked = h("p.marked");
  const edit = h("button.small.no-print", { onclick: start });
  const adopt = h("button.small.adopt.no-print", {
    hidden: true,
    onmousedown: (e) => e.preventDefault(),
  });
  const carried = h("div.no-print");

  function read() {
    clearTimeout(typing);
    typing = null;
    if (!isEditing || box.value === text()) return;
    const { corrections, age, sex } = state.working;
    hasCarriedOver ||= Boolean(text() && !hasTyped && (corrections.length || age || sex));
    const merge = hasTyped;
    hasTyped = true;
    rewrite(box.value, { merge });
  }

  function start() {
    [isEditing, hasTyped] = [true, false];
    show();
    box.focus();
  }

  function finish() {
    read();
    if (isEmpty()) return box.focus();
    [isEditing, hasTyped] = [false, false];
    show();
    edit.focus({ preventScroll: true });
  }

  function dropCarried() {
    hasCarriedOver = false;
    change("dropping the corrections", { corrections: [], skipped: [], age: null, sex: null });
    edit.focus();
  }

  const mark = ({ text: words, kind, meaning, span }) =>
    kind
      ? h(`mark.${kind}`, { title: meaning, onclick: () => selected() || correctSpan(span) }, words)
      : words;

  function show() {
    if (shownFile !== state.file) {
      [shownFile, typing, hasTyped, hasCarriedOver] = [state.file, null, false, false];
      isEditing = isEmpty();
    }
    isEditing ||= isEmpty();
    if (typing === null && box.value !== text()) box.value = text();
    editor.hidden = !isEditing;
    example.hidden = !isEmpty();
    edit.hidden = isEditing;
    fill(edit, text() ? "Edit the text" : "Add text");
    marked.classList.toggle("print-only", isEditing);
    const pieces = state.view?.pieces;
    const isCurrent =
      pieces
        ?.map((piece) => piece.text)
        .join("")
        .trim() === text().trim();
    if (!isCurrent || pieces !== shownPieces) fill(marked, isCurrent ? pieces.map(mark) : text());
    shownPieces = isCurrent ? pieces : null;
    marked.hidden = !text();
    const drop = h("button.small", { onclick: dropCarried }, "Drop them");
    const warning = "What you set or corrected before this edit still applies.";
    fill(carried, notice(warning, "warning", drop)).hidden = !hasCarriedOver;
  }

  function selected() {
    const selection = getSelection();
    const isWithin = marked.contains(selection.anchorNode) && marked.contains(selection.focusNode);
    const words = isWithin ? selection.toString().trim() : "";
    return words.length <= LONGEST_PHRASE ? words : "";
  }

  document.addEventListener("selectionchange", () => {
    const words = selected();
    adopt.onclick = () => correctWords(words);
    fill(adopt, `Make “${words}” a finding`).hidden = !words;
  });
  subscribe(show);
  const card = h(
    "section.card.stack.note",
    { "aria-label": "The patient" },
    h("div.spread.top", patient(), edit),
    editor,
    marked,
    carried,
    adopt,
  );
  return Object.assign(card, { start });
}
