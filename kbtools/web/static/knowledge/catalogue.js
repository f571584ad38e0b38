// The names of all diseases and findings, and ways to find and link to one.
import { get } from "../shared/api.js";
import { h } from "../shared/dom.js";
import { about, href } from "../shared/shell.js";
import { capital } from "../shared/words.js";

export const ROUTES = "/workbench/knowledge";

/** The server's catalogue. `disease` and `finding` map an id to { id, name, group, sort }. */
export const known = {};

export async function loadCatalogue() {
  const given = await get(`${ROUTES}/catalogue`);
  const byId = (rows) =>
    new Map(rows.map(([id, name, group, sort]) => [id, { id, name, group, sort }]));
  Object.assign(known, given, {
    disease: byId(given.disease),
    finding: byId(given.finding),
  });
}

/** Why nothing can be edited here, if so. */
export const readOnly = () =>
  known.editable.reason ||
  (about.has_token ? "" : "To edit, open the link that `kbtools serve` printed.");

export const to = (...path) => href("knowledge", ...path);
export const nameOf = (kind, id) => known[kind].get(id)?.name ?? id;
export const link = (kind, id, name = nameOf(kind, id)) => h("a", { href: to(kind, id) }, name);

/** An id or a key, such as "routine-test", as words. */
export const titled = (word) => capital(word.replace(/[-_]/g, " "));

export const byName = (one, other) => one.name.localeCompare(other.name, "en");
