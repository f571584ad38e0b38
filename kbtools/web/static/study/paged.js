// A long list, shown a few at a time.
import { fill, h } from "../shared/dom.js";
import { count } from "../shared/words.js";

/** `render(item)` gives an `li`. "Show more" hands the focus to the first item that it adds. */
export function paged(items, render, { first, className }) {
  const list = h(`ul.plain.${className}`, items.slice(0, first).map(render));
  const foot = h("div.row.no-print");
  const more = () => {
    const added = items.slice(list.children.length, list.children.length + 50).map(render);
    list.append(...added);
    showFoot();
    added[0].tabIndex = -1;
    added[0].focus();
  };
  function showFoot() {
    const shown = list.children.length;
    fill(
      foot,
      h("button", { onclick: more }, "Show more"),
      h("span.hint", `${count(shown)} of ${count(items.length)}`),
    );
    foot.hidden = shown === items.length;
  }
  showFoot();
  return [list, foot];
}
