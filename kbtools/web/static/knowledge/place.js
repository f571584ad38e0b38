// The Knowledge place: a search box over whichever page the address names.
import { get } from "../shared/api.js";
import { fill, h } from "../shared/dom.js";
import { announce, busy, errorNotice, field, notice, sentence } from "../shared/widgets.js";
import { home, listing } from "./browse.js";
import { ROUTES, loadCatalogue, picker, to } from "./catalogue.js";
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
const staleness = h("div.no-print", { hidden: true });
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
  root.append(h("div.stack", h("div.finder.no-print", { role: "search" }, box), staleness, page));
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
    await loadCatalogue();
    return await (Object.hasOwn(PAGES, name) ? PAGES[name](...rest) : home());
  } catch (error) {
    return [
      heading("This page cannot be shown"),
      errorNotice(error, h("button", { onclick: () => show([name, ...rest]) }, "Try again")),
    ];
  }
}

async function tellStaleness() {
  const [first, ...others] = await get(`${ROUTES}/stale`).catch(() => []);
  const changes = others.length ? `${first}, and ${others.length} more changed,` : first;
  const message = `${changes} since the store was built. These pages follow after \`kbtools ingest\`, or a save here.`;
  fill(staleness, first && notice(message, "warning")).hidden = !first;
}

export async function show(path) {
  const own = ++turn;
  const content = await busy(page, build(path));
  if (own !== turn) return;
  fill(page, news, content);
  news = undefined;
  tellStaleness();
  if (page.closest("[hidden]")) return;
  const title = page.querySelector("h1");
  document.title = `${title.textContent} · kbtools`;
  scrollTo(0, 0);
  const first = page.querySelector("[data-first]");
  if (first) first.focus();
  else if (path.length) title.focus({ preventScroll: true });
}
