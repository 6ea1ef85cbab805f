// Modal dialogs.

import { button } from "./buttons.js";
import { element } from "./dom.js";

let made = 0;

/**
 * It opens at once, and is removed when it is closed.
 * @param {string} title
 * @param {(Node | string)[]} content
 * @param {{actions?: HTMLElement[], wide?: boolean, class?: string}} [more]
 */
export function dialog(title, content, { actions = [], wide = false, class: classes = "" } = {}) {
  const id = `dialog-${++made}`;
  /** @type {() => void} */
  const close = () => node.close();
  const head = element("header", {}, element("h2", { id, dir: "auto" }, title), button("Close", close, { icon: "x", iconOnly: true, kind: "plain" }));
  const body = element("div", { class: "dialog-body" }, ...content);
  const node = element("dialog", { class: `${wide ? "wide" : ""} ${classes}`, "aria-labelledby": id }, head, body);
  if (actions.length) node.append(element("footer", {}, ...actions));
  /** @type {Promise<void>} */
  const closed = new Promise((resolve) => node.addEventListener("close", () => resolve(node.remove())));
  closeOnBackdrop(node);
  document.body.append(node);
  node.showModal();
  const first = node.querySelector("[autofocus]") ?? body.querySelector("input:not([hidden]), select, textarea") ?? actions.at(-1);
  if (first instanceof HTMLElement) first.focus();
  return { node, close, closed };
}

/** @param {HTMLDialogElement} node */
export function closeOnBackdrop(node) {
  node.addEventListener("mousedown", ({ target, clientX: x, clientY: y }) => {
    const box = node.getBoundingClientRect();
    if (target === node && (x < box.left || x > box.right || y < box.top || y > box.bottom)) node.close();
  });
}

/**
 * @param {string} title
 * @param {string} words
 * @param {string} verb
 * @param {string} [otherwise]
 */
export async function confirmed(title, words, verb, otherwise = "Cancel") {
  let agreed = false;
  const agree = () => {
    agreed = true;
    asking.close();
  };
  const actions = [button(otherwise, () => asking.close()), button(verb, agree, { kind: "primary" })];
  const asking = dialog(title, [element("p", {}, words)], { actions });
  await asking.closed;
  return agreed;
}
