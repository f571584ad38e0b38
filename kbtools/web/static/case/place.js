// The Case place.
import { h } from "../shared/dom.js";

export function mount(root) {
  root.append(h("h1", "Case"));
}
