// Small parts that every place uses. components.css styles them.
import { fill, h, newId } from "./dom.js";
import { sentence } from "./words.js";

/** Say something to a screen reader. */
export const announce = (text) => fill(document.getElementById("live"), h("p", text));

/** A message's `quoted commands` as code. */
const worded = (text) => text.split("`").map((part, i) => (i % 2 ? h("code", part) : part));

/** `kind` is "info", "success", "warning" or "error". */
export function notice(text, kind = "info", ...more) {
  const role = kind === "error" ? "alert" : null;
  return h(`div.notice.${kind}`, { role }, h("p", worded(text)), more);
}

export const errorNotice = (error, ...more) => notice(sentence(error.message), "error", ...more);

export const emptyState = (title, ...more) => h("div.empty", h("p.title", title), more);

/** Dim an element while a promise runs, if that takes long enough to notice. */
export async function busy(element, promise) {
  element.ariaBusy = "true";
  try {
    return await promise;
  } finally {
    element.ariaBusy = null;
  }
}

/** A labelled control. The result has `setError(message)`; no message clears it. */
export function field(label, control, hint) {
  const input = control.input ?? control;
  input.id ||= newId();
  const help = hint && h("p.hint", { id: newId() }, hint);
  const error = h("p.field-error", { id: newId(), hidden: true });
  input.setAttribute("aria-describedby", [help?.id, error.id].filter(Boolean).join(" "));
  const element = h("div.field", h("label", { for: input.id }, label), control, help, error);
  element.setError = (message) => {
    fill(error, message && worded(sentence(message))).hidden = !message;
    input.ariaInvalid = message ? "true" : null;
  };
  return element;
}

/** `columns` are { title, cell: (row) => content, number: true to align right }. */
export function table(label, columns, rows) {
  const cell = (tag, column, content) =>
    h(column.number ? `${tag}.number` : tag, { scope: tag === "th" && "col" }, content);
  return h(
    "div.scroll",
    { role: "group", "aria-label": label, tabindex: 0 },
    h(
      "table",
      h("caption.unseen", label),
      h(
        "thead",
        h(
          "tr",
          columns.map((column) => cell("th", column, column.title)),
        ),
      ),
      h(
        "tbody",
        rows.map((row) =>
          h(
            "tr",
            columns.map((c) => cell("td", c, c.cell(row))),
          ),
        ),
      ),
    ),
  );
}

/** A share from 0 to 1 as a bar. Put the number beside it. */
export const bar = (share) =>
  h("span.bar", { "aria-hidden": true }, h("span", { style: { width: `${100 * share}%` } }));

/** A button that asks for files, and gives them to `onfiles`. */
export function fileButton(label, onfiles, { multiple = false, accept } = {}) {
  const onchange = () => {
    const files = [...input.files];
    input.value = "";
    if (files.length) onfiles(files);
  };
  const input = h("input", { type: "file", hidden: true, multiple, accept, onchange });
  return h("span", h("button", { onclick: () => input.click() }, label), input);
}

/** Run what a dialog's button does, and show any error in its `outcome`. */
export async function attempt(outcome, work) {
  try {
    await busy(outcome.closest("dialog"), work());
  } catch (error) {
    fill(outcome, errorNotice(error));
  }
}

/** Open a modal dialog. It leaves the page when closed, and focus goes back to where it was. */
export function dialog(title, ...content) {
  const id = newId();
  const close = h("button.quiet", { onclick: () => element.close() }, "Close");
  const element = h(
    "dialog",
    { "aria-labelledby": id, onclose: () => element.remove() },
    h("div.spread", h("h2", { id }, title), close),
    h("div.stack", content),
  );
  document.body.append(element);
  element.showModal();
  return element;
}
