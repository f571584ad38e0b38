// The Knowledge place: a search box over whichever page the address names.
import { fill, h } from "../shared/dom.js";
import { picker } from "../shared/picker.js";
import { events } from "../shared/shell.js";
import { announce, busy, errorNotice, field, notice } from "../shared/widgets.js";
import { sentence } from "../shared/words.js";
import { home, listing } from "./browse.js";
import { loadCatalogue, to } from "./catalogue.js";
import { comparePage } from "./compare.js";
import { entryPage } from "./entry.js";
import { formPage } from "./form.js";
import { heading } from "./parts.js";

const PAGES = {
  disease: (id) => entryPage("disease", id),
  finding: (id) => entryPage("finding", id),
  diseases: (...group) => listing("disease", ...group),
  findings: (...group) => listing("finding", ...group),
  compare: comparePage,
  edit: (...path) => formPage(["edit", ...path], onsaved),
  new: (kind, ...group) =>
    ["disease", "finding"].includes(kind) ? formPage(["new", kind, ...group], onsaved) : home(),
};

const page = h("div.stack");
let catalogue;
let shown = [];
let news;
let turn = 0;

export function mount(root) {
  const search = picker(
    null,
    "Search diseases and findings",
    (hit) => (location.hash = to(hit.kind, hit.id)),
  );
  const box = field("Search diseases and findings", search);
  box.querySelector("label").classList.add("unseen");
  root.append(h("div.stack", h("div.finder.no-print", { role: "search" }, box), page));
  events.addEventListener("knowledge", () => {
    catalogue = undefined;
    if (!["edit", "new"].includes(shown[0])) draw(shown);
  });
}

function onsaved(kind, { id, file, warning }) {
  news = warning
    ? notice(sentence(warning), "warning")
    : notice(`Saved to \`${file}\`. The workbench now answers from it.`, "success");
  announce(news.textContent);
  location.hash = to(kind, id);
}

async function build([name, ...rest]) {
  try {
    await (catalogue ??= loadCatalogue());
    return await (Object.hasOwn(PAGES, name) ? PAGES[name](...rest) : home());
  } catch (error) {
    catalogue = undefined;
    return [
      heading("This page cannot be shown"),
      errorNotice(error, h("button", { onclick: () => show([name, ...rest]) }, "Try again")),
    ];
  }
}

/** Promises whether this page is still the one to show. */
async function draw(path) {
  const own = ++turn;
  shown = path;
  const content = await busy(page, build(path));
  if (own !== turn) return false;
  fill(page, news, content);
  news = undefined;
  return !page.closest("[hidden]");
}

export async function show(path) {
  if (!(await draw(path))) return;
  const title = page.querySelector("h1");
  document.title = `${title.textContent} · kbtools`;
  scrollTo(0, 0);
  const first = page.querySelector("[data-first]");
  if (first) first.focus();
  else if (path.length) title.focus({ preventScroll: true });
}
