// Building elements. A string is always text, never markup.

const isShown = (child) => child !== null && child !== undefined && child !== false && child !== "";
const nodes = (children) => children.flat(Infinity).filter(isShown);

/**
 * h("button.primary", { onclick, "aria-label": "Save" }, "Save"). The attributes may be left out.
 * `style` is an object, `value` and `checked` are properties, and null or false is no attribute.
 * Children may be nested in arrays; null and false are skipped.
 */
export function h(selector, ...children) {
  const [tag, ...classes] = selector.split(".");
  const element = document.createElement(tag || "div");
  const given = children[0]?.constructor === Object ? children.shift() : {};
  const { style = {}, value, checked, ...attributes } = given;
  if (tag === "button") element.type = "button";
  for (const [name, setting] of Object.entries(attributes)) {
    if (setting === null || setting === undefined) continue;
    if (name.startsWith("on")) element.addEventListener(name.slice(2), setting);
    else if (name.startsWith("aria-")) element.setAttribute(name, setting);
    else if (setting !== false) element.setAttribute(name, setting === true ? "" : setting);
  }
  for (const [name, setting] of Object.entries(style)) element.style.setProperty(name, setting);
  element.classList.add(...classes.filter(Boolean));
  element.append(...nodes(children));
  if (value !== undefined && value !== null) element.value = value;
  if (checked !== undefined) element.checked = checked;
  return element;
}

/** Replace an element's children. Focus stays on whatever has the same `data-key`. */
export function fill(element, ...children) {
  const key = element.contains(document.activeElement) && document.activeElement.dataset.key;
  element.replaceChildren(...nodes(children));
  if (key) element.querySelector(`[data-key="${CSS.escape(key)}"]`)?.focus({ preventScroll: true });
  return element;
}

let ids = 0;
export const newId = () => `id-${++ids}`;
