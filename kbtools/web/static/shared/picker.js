// Finding a disease or a finding by any of its names.
import { post } from "./api.js";
import { combobox } from "./combobox.js";
import { h } from "./dom.js";

/** `kind` is "disease", "finding", null for both, or a function that gives one of these. */
export function picker(kind, placeholder, onpick) {
  const isNamed = ({ name, id, matched }) =>
    [name.toLowerCase(), id.toLowerCase()].includes(matched.toLowerCase());
  const render = (hit) => [
    h("span.spread", hit.name, !kind && h("span.tag", hit.kind)),
    !isNamed(hit) && h("span.small.muted", `“${hit.matched}”`),
  ];
  const search = (words, signal) => {
    const asked = { words, kind: typeof kind === "function" ? kind() : kind };
    return /[\p{L}\p{N}]/u.test(words) ? post("/workbench/search", asked, { signal }) : [];
  };
  return combobox({ search, render, onpick, placeholder });
}
