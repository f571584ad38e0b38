// What the places share: facts about the project, and ways to reach each other.
import { get } from "./api.js";

/** Facts about the project: see `about` in shared.py. */
export const about = {};

/** Fires "about" when those facts arrive, and "knowledge" when the knowledge base has changed. */
export const events = new EventTarget();

export async function refreshAbout({ hasChanged = false } = {}) {
  const now = await get("/workbench/about");
  hasChanged ||= "built" in about && about.built !== now.built;
  if (!hasChanged && JSON.stringify(now) === JSON.stringify(about)) return;
  Object.assign(about, now);
  events.dispatchEvent(new Event("about"));
  if (hasChanged) events.dispatchEvent(new Event("knowledge"));
}

export const knowledgeChanged = () => refreshAbout({ hasChanged: true });

const mounted = {};

/** A place's module. It is mounted once, and keeps its state while another is shown. */
export function place(name) {
  return (mounted[name] ??= import(`../${name}/place.js`).then(async (module) => {
    await module.mount(document.getElementById(name));
    return module;
  }));
}

/** An address within the workbench. Never give it a case's text. */
export const href = (...path) => `#/${path.map(encodeURIComponent).join("/")}`;

/** Show a case, given as JSON in any format that the API takes, in the Case place. */
export async function openCase(json) {
  location.hash = href("case");
  await (await place("case")).open(json);
}
