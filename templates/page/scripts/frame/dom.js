// Making and updating elements. Users' text only ever becomes text nodes and attribute values.

/** @param {string} id */
export const byId = (id) => /** @type {HTMLElement} */ (document.getElementById(id));

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Record<string, string | number | boolean | null | undefined | ((event: any) => unknown)>} attributes Those that are null are left out.
 * @param {...(Node | string)} children
 */
export function element(tag, attributes = {}, ...children) {
  const node = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) {
    if (typeof value === "function") node.addEventListener(name.slice(2), value);
    else if (value !== null && value !== undefined && (value !== false || name.startsWith("aria-"))) node.setAttribute(name, String(value));
  }
  node.append(...children);
  return node;
}

/**
 * @param {string} tag
 * @param {Record<string, string>} attributes
 * @param {...Element} children
 */
export function svgElement(tag, attributes, ...children) {
  const node = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) node.setAttribute(name, value);
  node.append(...children);
  return node;
}

/**
 * These leave alone what is already right: a live region would otherwise be read out again.
 * @param {Element} node
 * @param {string | number} text
 */
export function setText(node, text) {
  if (node.textContent !== String(text)) node.textContent = String(text);
}

/**
 * @param {Element} node
 * @param {string} name
 * @param {string | number | boolean} value
 */
export function setAttribute(node, name, value) {
  if (node.getAttribute(name) !== String(value)) node.setAttribute(name, String(value));
}

/**
 * For a screen reader, and as a tip under the pointer.
 * @param {Element} node
 * @param {string} words
 */
export function setLabel(node, words) {
  for (const name of ["aria-label", "title"]) setAttribute(node, name, words);
}

/**
 * For the style sheets: `{ share: 0.5 }` sets `--share`.
 * @param {HTMLElement} node
 * @param {Record<string, string | number>} values
 */
export function setVariables(node, values) {
  for (const [name, value] of Object.entries(values)) node.style.setProperty(`--${name}`, String(value));
}

/**
 * @param {HTMLElement} node
 * @param {string | false | 0 | null | undefined} text
 */
export function showText(node, text) {
  node.hidden = !text;
  setText(node, text || "");
}

/**
 * @param {HTMLInputElement | HTMLSelectElement | HTMLTextAreaElement} control
 * @param {string | number} value
 */
export function setValue(control, value) {
  const typing = control === document.activeElement && control.tagName !== "SELECT";
  if (!typing && control.value !== String(value)) control.value = String(value);
}

/**
 * @template Item
 * @typedef {{node: Element, update?: (item: Item, index: number) => void}} Part
 */

/** @type {WeakMap<Element, Map<unknown, Part<any>>>} */
const parts = new WeakMap();

/**
 * Gives `parent` a child for each item. A child whose key stays is updated in place, and so keeps its focus and its picture.
 * @template Item
 * @param {Element} parent
 * @param {Item[]} items
 * @param {(item: Item, index: number) => unknown} keyOf
 * @param {(item: Item) => Part<Item>} make
 */
export function keep(parent, items, keyOf, make) {
  const before = parts.get(parent) ?? new Map();
  const now = new Map(items.map((item, index) => [keyOf(item, index), item]));
  for (const [key, part] of before) if (!now.has(key)) part.node.remove();
  const after = new Map();
  let place = parent.firstChild;
  for (const [key, item] of now) {
    const part = before.get(key) ?? make(item);
    if (part.node === place) place = part.node.nextSibling;
    else parent.insertBefore(part.node, place);
    part.update?.(item, after.size);
    after.set(key, part);
  }
  parts.set(parent, after);
}

/**
 * For children that never change, and are known by their content.
 * @template Item
 * @param {Element} parent
 * @param {Item[]} items
 * @param {(item: Item) => Element} make
 */
export function keepSame(parent, items, make) {
  keep(parent, items, (item) => JSON.stringify(item), (item) => ({ node: make(item) }));
}

/** @param {string[]} pair */
export const option = ([value, label]) => element("option", { value }, label);

/**
 * @param {HTMLSelectElement} select
 * @param {string[][]} pairs
 * @param {string} value
 */
export function setOptions(select, pairs, value) {
  keepSame(select, pairs, option);
  setValue(select, value);
}

/**
 * A control that had to be moved or made again is found by its `data-focus`.
 * @param {() => void} change
 */
export function keepingFocus(change) {
  const focused = /** @type {HTMLElement} */ (document.activeElement);
  change();
  if (focused === document.activeElement || document.activeElement !== document.body) return;
  /** @type {() => HTMLElement | null} */
  const twin = () => document.querySelector(`[data-focus="${CSS.escape(focused.dataset.focus ?? "")}"]`);
  (focused.isConnected ? focused : twin())?.focus({ preventScroll: true });
}
