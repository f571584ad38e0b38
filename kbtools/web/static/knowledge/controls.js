// The controls of an entry's form. Each writes to `form.fields` only when it is used, so what the
import { fill, h, newId } from "../shared/dom.js";
import { picker } from "../shared/picker.js";
import { announce, field } from "../shared/widgets.js";
import { byName, known, nameOf, titled } from "./catalogue.js";

// curator leaves alone stays as the file has it. `form.beside(route, element)` places problems.

const COUNT = /^\s*\d+\s*(\/|of)\s*\d+\s*$/;
const NUMBER_KEYS = ["probability", "rate", "cases", "ratio"];
const PLAIN = { autocomplete: "off", spellcheck: "false" };

const split = (text, separator) =>
  text
    .split(separator)
    .map((item) => item.trim())
    .filter(Boolean);
const box = (value, set, more) =>
  h("input", { type: "text", value, oninput: (e) => set(e.target.value), ...PLAIN, ...more });

function select(value = "", options, blank, set) {
  const words = options.includes(value) || !value ? options : [...options, value];
  const items = [
    h("option", { value: "" }, blank),
    words.map((word) => h("option", { value: word }, titled(word))),
  ];
  return h("select", { value, onchange: (e) => set(e.target.value) }, items);
}

export const text = (form, key, label, hint) =>
  form.beside(
    [key],
    field(
      label,
      box(form.fields[key], (value) => form.set([key], value.trim())),
      hint,
    ),
  );

export function choice(form, key, label, blank = "Not stated") {
  const control = select(form.fields[key], known.choices[key], blank, (value) =>
    form.set([key], value),
  );
  return form.beside([key], field(label, control));
}

/** A list, with an item on each line. */
export function lines(form, key, label, hint) {
  const rows = () => Math.min(Math.max(area.value.split("\n").length + 1, 3), 16);
  const oninput = () => {
    area.rows = rows();
    form.set([key], split(area.value, "\n"));
  };
  const area = h("textarea", {
    oninput,
    value: (form.fields[key] ?? []).join("\n"),
    "data-key": key,
  });
  area.rows = rows();
  return form.beside([key], field(label, area, hint));
}

/** A list of codes. One that is claimed in part is typed as "227.3 (8%)". */
export function codes(form, key, label, hint) {
  const typed = (item) => (item.code ? `${item.code} (${item.share})` : item);
  const read = (item) => {
    const [, code, share] = item.match(/^(.+?)\s*\((.+)\)$/) ?? [];
    return code ? { code, share } : item;
  };
  const set = (value) => form.set([key], split(value, /[,;](?![^(]*\))/).map(read));
  return form.beside(
    [key],
    field(label, box((form.fields[key] ?? []).map(typed).join(", "), set), hint),
  );
}

/** A number for each of some fixed keys. */
export function rates(form, key, label, keys) {
  const inputs = keys.map((own) =>
    form.beside(
      [key, own],
      field(
        titled(own).replace(" ", "–"),
        box(form.fields[key]?.[own], (value) => form.set([key, own], value.trim())),
      ),
    ),
  );
  return group(form, key, label, h("div.cells", inputs));
}

function group(form, key, label, ...content) {
  const problems = h("div");
  return form.beside(
    [key],
    h("fieldset", h("legend", label), h("div.stack", content, problems)),
    problems,
  );
}

/** Other entries, by id. With `single`, there is at most one. */
export function references(form, key, kind, label, { single = false } = {}) {
  const ids = () => [form.fields[key] ?? []].flat();
  const list = h("ul.plain.row");
  const set = (chosen) => {
    form.set([key], single ? chosen.at(-1) : [...new Set(chosen)]);
    draw();
    search.input.focus();
  };
  const chip = (id) => {
    const onclick = () => set(ids().filter((other) => other !== id));
    return h(
      "li.chip",
      nameOf(kind, id),
      h("button.quiet.small", { onclick, "aria-label": `Remove ${nameOf(kind, id)}` }, "Remove"),
    );
  };
  const draw = () => (fill(list, ids().map(chip)).hidden = !ids().length);
  const search = picker(kind, `Search for a ${kind}`, (hit) => set([...ids(), hit.id]));
  const element = field(label, search);
  search.after(list);
  draw();
  return form.beside([key], element);
}

/** One number and its basis. A count such as 14/50 asks for its source. */
export function number(form, route, label, { bare = "probability", hint, actions } = {}) {
  const given = form.get(route) ?? "";
  const about = typeof given === "string" ? {} : { ...given };
  let key = NUMBER_KEYS.find((each) => each in about) ?? bare;
  const input = box(about[key] ?? given, typed, { id: newId(), class: "amount" });
  delete about[key];
  const details = h("div.sourcing", { id: newId(), hidden: true });
  const word = () => about.basis || (about.source ? "counted" : "estimated");
  const toggle = h("button.quiet.small", {
    onclick: () => open(details.hidden),
    "aria-controls": details.id,
    "aria-expanded": false,
  });
  const name = () => fill(toggle, titled(word()), h("span.unseen", `: basis of ${label}`));

  function write() {
    const value = input.value.trim();
    const filled = Object.entries(about).filter(
      ([own, item]) => item.length && !(own === "n" && key === "cases"),
    );
    const isBare = !value || (key === bare && !filled.length);
    form.set(
      route,
      isBare ? value : { [key]: value, ...Object.fromEntries(filled) },
      route.length > 1,
    );
    name();
  }

  function typed(value) {
    const was = key;
    if (COUNT.test(value) && bare !== "ratio") key = "cases";
    else if (key === "cases") key = about.source ? "rate" : bare;
    // A changed number must not keep its old source unseen.
    if (details.hidden ? key === "cases" || about.source : key !== was) open(true);
    write();
  }

  function open(isOpen) {
    const part =
      (own, read = (value) => value.trim()) =>
      (value) => {
        about[own] = read(value);
        write();
      };
    const estimate = () => {
      for (const own of Object.keys(about)) delete about[own];
      key = bare;
      open(false);
      write();
      input.focus();
    };
    const use = (value) => {
      key = value || bare;
      write();
    };
    const isCount = key === "cases";
    toggle.ariaExpanded = isOpen;
    details.hidden = !isOpen;
    fill(
      details,
      field("Source", box(about.source, part("source"))),
      !isCount && field("People (n)", box(about.n, part("n"), { inputmode: "numeric" })),
      field(
        "Basis",
        select(
          about.basis,
          ["estimated", "counted", "fitted", "derived"],
          "By its source",
          part("basis"),
        ),
      ),
      bare !== "ratio" &&
        !isCount &&
        route[0] === "findings" &&
        field(
          "The number is",
          h(
            "select",
            { value: key, onchange: (e) => use(e.target.value) },
            h("option", { value: "probability" }, "Used as it is"),
            h("option", { value: "rate" }, "A share that was seen"),
          ),
        ),
      route[0] === "findings" &&
        field(
          "Publications",
          box(
            about.publications?.join(", "),
            part("publications", (value) => split(value, /[,;]/)),
          ),
        ),
      about.source &&
        !isCount &&
        h("p", h("button.small", { onclick: estimate }, "Make it a plain estimate")),
    );
  }

  name();
  const problems = h("div.beside");
  const row = h(
    "div.number-row",
    h("label", { for: input.id }, label, hint && h("span.hint", hint)),
    input,
    h("span.row", toggle, actions),
    details,
    problems,
  );
  return Object.assign(form.beside(route, row, problems), { input, write });
}

/** A number for each of any other entries. A removed one can be put back until the save. */
export function links(form, key, kind, { bare, label }) {
  const rows = new Map();
  const list = h("div.number-rows", { onkeydown: stepBetweenNumbers });
  const problems = h("div");

  function add(id) {
    const name = nameOf(kind, id);
    const remove = h("button.quiet.small", { onclick: () => row.keep(row.input.disabled) });
    const row = number(form, [key, id], name, { bare, actions: remove });
    const mark = (isKept) => {
      row.input.disabled = !isKept;
      row.classList.toggle("removed", !isKept);
      fill(remove, isKept ? "Remove" : "Put back", h("span.unseen", ` ${name}`));
    };
    row.keep = (isKept) => {
      mark(isKept);
      if (isKept) row.write();
      else form.set([key, id], undefined);
    };
    mark(true);
    rows.set(id, row);
    return row;
  }

  const search = picker(kind, `Search for a ${kind}`, ({ id, name }) => {
    if (rows.has(id)) announce(`${name} is listed already.`);
    else list.prepend(add(id));
    const row = rows.get(id);
    if (form.get([key, id]) === undefined) row.keep(true);
    row.input.select();
    row.input.focus();
    row.input.onkeydown = (event) => {
      if (event.key !== "Enter") return;
      event.preventDefault();
      search.input.focus();
    };
  });
  const listed = Object.keys(form.fields[key] ?? {}).map((id) => ({ id, name: nameOf(kind, id) }));
  list.append(...listed.sort(byName).map(({ id }) => add(id)));
  return form.beside([key], h("div.stack", field(label, search), problems, list), problems);
}

function stepBetweenNumbers(event) {
  const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
  if (!step || !event.target.matches(".amount")) return;
  const inputs = [...event.currentTarget.querySelectorAll(".amount:enabled")];
  const next = inputs[inputs.indexOf(event.target) + step];
  event.preventDefault();
  next?.focus();
  next?.select();
}

/** The bands of tests' values that are this finding. */
export function bands(form) {
  const rows = Object.entries(form.fields.measured ?? {}).flatMap(([test, own]) =>
    [own].flat().map((band) => ({ test, ...band })),
  );
  const tests = h(
    "datalist",
    { id: newId() },
    known.tests.map((test) => h("option", { value: test })),
  );
  const list = h("div.stack");
  const write = () => {
    const filled = rows.map((row) =>
      Object.fromEntries(Object.entries(row).filter(([, value]) => value)),
    );
    const byTest = Map.groupBy(
      filled.filter((row) => Object.keys(row).length),
      (row) => row.test ?? "",
    );
    form.set(
      ["measured"],
      Object.fromEntries(
        [...byTest].map(([test, own]) => [test, own.map(({ test: _, ...band }) => band)]),
      ),
    );
  };
  const line = (row) => {
    const set = (key) => (value) => {
      row[key] = value.trim();
      write();
    };
    const onclick = () => {
      rows.splice(rows.indexOf(row), 1);
      element.remove();
      write();
      more.focus();
    };
    const element = h(
      "div.cells",
      field("Test", box(row.test, set("test"), { list: tests.id })),
      field("From", box(row.from, set("from"))),
      field("Below", box(row.below, set("below"))),
      field("For", select(row.sex, known.choices.sex, "Either sex", set("sex"))),
      h("p", h("button.quiet.small", { onclick }, "Remove", h("span.unseen", " this band"))),
    );
    return element;
  };
  const onclick = () => {
    rows.push({});
    list
      .appendChild(line(rows.at(-1)))
      .querySelector("input")
      .focus();
  };
  const more = h("button.small", { onclick }, "Add a band");
  fill(list, rows.map(line));
  const hint = h(
    "p.hint",
    "The values of a test that are this finding, in the unit of the catalogue of tests.",
  );
  return group(form, "measured", "Measured", hint, list, h("p", more), tests);
}
