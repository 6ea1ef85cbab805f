// Making and updating elements. Users' text only ever becomes text nodes and attribute values.

export const byId = (id) => document.getElementById(id);

export function element(tag, attributes = {}, ...children) {
  const node = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) {
    if (name.startsWith("on")) node.addEventListener(name.slice(2), value);
    else node.setAttribute(name, value);
  }
  node.append(...children);
  return node;
}

// These leave alone what is already right: a live region would otherwise be read out again.
export function setText(node, text) {
  if (node.textContent !== String(text)) node.textContent = text;
}

export function setAttribute(node, name, value) {
  if (node.getAttribute(name) !== String(value)) node.setAttribute(name, value);
}

export function showText(node, text) {
  node.hidden = !text;
  setText(node, text || "");
}

export function setValue(control, value) {
  const typing = control === document.activeElement && control.tagName === "INPUT";
  if (!typing && control.value !== String(value)) control.value = value;
}

const parts = new WeakMap();

// Gives `parent` a child for each item. `make(item)` returns {node, update(item, index)}. A child whose key
// stays is updated in place, and so keeps its focus and its picture.
export function keep(parent, items, keyOf, make) {
  const before = parts.get(parent) ?? new Map();
  const now = new Map(items.map((item, index) => [keyOf(item, index), item]));
  for (const [key, part] of before) if (!now.has(key)) part.node.remove();
  const after = new Map();
  let place = parent.firstChild;
  for (const [key, item] of now) {
    const part = before.get(key) ?? make(item);
    if (part.node === place) place = place.nextSibling;
    else parent.insertBefore(part.node, place);
    part.update?.(item, after.size);
    after.set(key, part);
  }
  parts.set(parent, after);
}

// For children that never change, and are known by their content.
export function keepSame(parent, items, make) {
  keep(parent, items, (item) => JSON.stringify(item), (item) => ({ node: make(item) }));
}

export const option = ([value, label]) => element("option", { value }, label);

export function setOptions(select, pairs, value) {
  keepSame(select, pairs, option);
  setValue(select, value);
}

// A control that had to be moved or made again is found by its `data-focus`.
export function keepingFocus(change) {
  const focused = document.activeElement;
  change();
  if (focused === document.activeElement || document.activeElement !== document.body) return;
  const twin = () => document.querySelector(`[data-focus="${CSS.escape(focused.dataset.focus ?? "")}"]`);
  (focused.isConnected ? focused : twin())?.focus({ preventScroll: true });
}

export function openDialog(id) {
  if (!byId(id).open) byId(id).showModal();
}

export function startDialogs() {
  for (const dialog of document.querySelectorAll("dialog")) {
    dialog.querySelector("[data-close]").addEventListener("click", () => dialog.close());
    dialog.addEventListener("mousedown", ({ target, clientX: x, clientY: y }) => {
      const box = dialog.getBoundingClientRect();
      if (target === dialog && (x < box.left || x > box.right || y < box.top || y > box.bottom)) dialog.close();
    });
  }
}
