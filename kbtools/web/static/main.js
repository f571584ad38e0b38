// Starts the workbench, and shows the place that the address names: #/place/and/its/path.
import { takeToken } from "./shared/api.js";
import { fill } from "./shared/dom.js";
import { about, events, place, refreshAbout } from "./shared/shell.js";
import { errorNotice, notice } from "./shared/widgets.js";
import { plural } from "./shared/words.js";

const PLACES = { case: "Case", knowledge: "Knowledge", study: "Study" };
const byId = (id) => document.getElementById(id);

async function route() {
  if (takeToken()) await refreshAbout();
  showNotices(); // In place of the last address's error.
  const [, asked, ...path] = location.hash.split("/");
  const name = Object.hasOwn(PLACES, asked) ? asked : "case";
  for (const other of Object.keys(PLACES)) {
    byId(other).hidden = other !== name;
    byId(`to-${other}`).ariaCurrent = other === name ? "page" : null;
  }
  if (name === asked) byId(`to-${name}`).href = location.hash;
  document.title = `${PLACES[name]} · kbtools`;
  await (await place(name)).show?.(path.map(decodeURIComponent));
}

const report = (error) => fill(byId("trouble"), errorNotice(error));

function staleNotice() {
  const files = about.stale === 1 ? "A source has" : `${about.stale} sources have`;
  return notice(`${files} changed since this store was built. Run \`kbtools ingest\`.`, "warning");
}

function showNotices() {
  fill(
    byId("trouble"),
    about.stale > 0 && staleNotice(),
    about.has_token === false &&
      notice("To save, edit or run a study, open the link that `kbtools serve` printed."),
  );
}

events.addEventListener("about", () => {
  fill(byId("about"), `${about.name} · ${plural(about.diseases, "disease")}`);
  showNotices();
});
byId("skip").addEventListener("click", () => byId("main").focus());
addEventListener("hashchange", () => route().catch(report));
// The user may be back from an editor. If the server has gone, their next action will say so.
addEventListener("focus", () => refreshAbout().catch(() => {}));
takeToken();
refreshAbout().then(route).catch(report);
