// Search as you type, by the ARIA pattern for a combobox with a list.
import { latest } from "./api.js";
import { fill, h, newId } from "./dom.js";
import { announce } from "./widgets.js";
import { sentence } from "./words.js";

const PAUSE_MS = 80;

/**
 * `search(words, signal)` promises items, `render(item)` shows one, and `onpick(item)` gets the
 * choice, after the box is emptied. Give the result to `field`; its `input` is the text box.
 */
export function combobox({ search, render, onpick, placeholder }) {
  const list = h("ul", { id: newId(), role: "listbox", "aria-label": "Matches", hidden: true });
  const status = h("p.combobox-status", { hidden: true });
  const input = h("input", {
    type: "text",
    role: "combobox",
    placeholder,
    autocomplete: "off",
    spellcheck: "false",
    "aria-autocomplete": "list",
    "aria-controls": list.id,
    "aria-expanded": false,
    oninput: () => (searching = look()),
    onblur: () => show([]),
    onkeydown,
  });
  let items = [];
  let active = 0;
  let searching;

  const find = latest(async (signal, words) => {
    await new Promise((resolve) => setTimeout(resolve, PAUSE_MS));
    return words && !signal.aborted ? search(words, signal) : [];
  });

  async function look() {
    const words = input.value.trim();
    try {
      const found = await find(words);
      if (document.activeElement !== input) return;
      show(found, words && !found.length ? "Nothing matches. Try other words." : "");
      if (words) announce(`${found.length} ${found.length === 1 ? "match" : "matches"}`);
    } catch (error) {
      show([], sentence(error.message));
    }
  }

  function show(found, message = "") {
    items = found;
    const option = (item, i) =>
      h("li", { id: `${list.id}-${i}`, role: "option", onclick: () => pick(item) }, render(item));
    fill(list, items.map(option)).hidden = !items.length;
    fill(status, message).hidden = !message;
    input.ariaExpanded = items.length > 0;
    activate(0);
  }

  function activate(index) {
    active = index;
    [...list.children].forEach((option, i) => (option.ariaSelected = i === index));
    const option = list.children[index];
    if (!option) return input.removeAttribute("aria-activedescendant");
    input.setAttribute("aria-activedescendant", option.id);
    option.scrollIntoView({ block: "nearest" });
  }

  function pick(item) {
    input.value = "";
    show([]);
    onpick(item);
  }

  async function onkeydown(event) {
    const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
    if (step) {
      event.preventDefault();
      if (items.length) activate((active + step + items.length) % items.length);
      else searching = look();
    } else if (event.key === "Enter") {
      event.preventDefault();
      await searching; // A quick typist's Enter means the matches of all that they typed.
      if (items.length) pick(items[active]);
    } else if (event.key === "Escape" && !(list.hidden && status.hidden)) {
      event.preventDefault();
      show([]);
    }
  }

  list.addEventListener("mousedown", (event) => event.preventDefault()); // Keeps the focus.
  return Object.assign(h("div.combobox", input, list, status), { input });
}
