// The case in hand, its history, and the server's view of it. None of it is stored in the browser.
import { latest, post } from "../shared/api.js";

export const ROUTES = "/workbench/case";
export const LONGEST_TITLE = 200;

const EMPTY = { given: {}, age: null, sex: null, setting: null, corrections: [], skipped: [] };

/**
 * `working` is what the server is sent. `file` is shared by all steps on one patient: its `title`,
 * its `key` and `version` once saved, and `stored`, the `working` that is safe on disk or came from it.
 */
export const state = {
  working: EMPTY,
  file: { stored: EMPTY },
  view: null,
  error: null,
  past: [],
  future: [],
};

const listeners = [];

/** Call back after each change: with false at once, and with true when the view has followed. */
export const subscribe = (listener) => listeners.push(listener);
export const notify = (hasView = false) => listeners.forEach((listener) => listener(hasView));

export const text = () => state.working.given.text ?? "";

export function isEmpty() {
  const { id, text: written = "", ...rest } = state.working.given;
  return !written.trim() && !Object.keys(rest).length && !state.working.corrections.length;
}

export const isUnsaved = () => !isEmpty() && state.working !== state.file.stored;

const fetchView = latest(async (signal) =>
  isEmpty() ? null : post(`${ROUTES}/view`, state.working, { signal }),
);

export async function refresh() {
  state.isWaiting = true;
  notify();
  try {
    Object.assign(state, { view: await fetchView(), error: null });
  } catch (error) {
    Object.assign(state, { view: null, error });
  }
  state.isWaiting = false;
  notify(true);
}

const step = (label) => ({ label, working: state.working, file: state.file });

/** One step that can be undone. With `merge`, it extends the last step if that has its label. */
export function change(label, changes, { merge = false } = {}) {
  if (!merge || state.past.at(-1)?.label !== label) state.past.push(step(label));
  state.future = [];
  state.working = { ...state.working, ...changes };
  return refresh();
}

/** Turn to another patient. Undo brings the last one back. */
export function begin(label, working = {}, file = {}) {
  state.past.push(step(label));
  state.future = [];
  state.working = { ...EMPTY, setting: state.working.setting, ...working };
  state.file = { ...file, stored: state.working };
  state.view = null;
  return refresh();
}

function travel(from, to) {
  const { label, working, file } = from.pop() ?? {};
  if (!label) return;
  to.push(step(label));
  if (file !== state.file) state.view = null;
  Object.assign(state, { working, file });
  refresh();
}

export const undo = () => travel(state.past, state.future);
export const redo = () => travel(state.future, state.past);

/** `correction` is the server's Correction, with the `name` of `add` and what `remove` was. */
export function correct(correction) {
  return change(describe(correction), { corrections: [...state.working.corrections, correction] });
}

export function describe({ add, remove, status = "present", name = add, was = remove, words }) {
  if (!add) return remove ? `${was}: removed` : `“${words}”: dismissed`;
  return `${name}: ${status}${remove && remove !== add ? `, in place of ${was}` : ""}`;
}

/** A correction lapses with the words that it was about. */
export function rewrite(written, options) {
  const lapses = ({ words }) => words && text().includes(words) && !written.includes(words);
  const corrections = state.working.corrections.filter((each) => !lapses(each));
  const given = { ...state.working.given, text: written };
  return change("the edit of the text", { given, corrections }, options);
}
