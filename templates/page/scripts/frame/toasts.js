// Short messages at the foot of the window.

import { byId, element } from "./dom.js";
import { icon } from "./icons.js";
import { problemsOf } from "./server.js";
import { sentence } from "./words.js";

const MOST_SHOWN = 3;

/**
 * An error stays longest. A message replaces the last of its `group`.
 * @param {string} words
 * @param {{action?: [words: string, run: () => unknown], level?: string, seconds?: number, group?: string}} [more]
 */
export function toast(words, { action, level = "", seconds = level ? 20 : action ? 8 : 3.5, group = words } = {}) {
  const dialog = [...document.querySelectorAll("dialog:modal")].at(-1); // which would cover it
  const own = dialog && (dialog.querySelector(".toasts") ?? dialog.appendChild(element("div", { class: "toasts", "aria-live": "polite" })));
  const holder = level && own ? own : byId("toasts");
  const node = element("div", { class: `toast ${level}`, "data-group": group }, element("span", {}, words));
  const close = () => node.remove();
  if (action) node.append(element("button", { onclick: () => [close(), action[1]()] }, action[0]));
  if (level) node.append(element("button", { class: "icon-only", "aria-label": "Dismiss", onclick: close }, icon("x")));
  for (const other of [...holder.children]) if (other.getAttribute("data-group") === group) other.remove();
  holder.append(node);
  if (holder.children.length > MOST_SHOWN) holder.firstElementChild?.remove();
  const expire = () => (node.matches(":hover, :focus-within") ? setTimeout(expire, 1000) : close());
  setTimeout(expire, seconds * 1000);
}

/** @param {unknown} error */
export function complain(error) {
  for (const { message, file } of problemsOf(error).slice(0, MOST_SHOWN)) toast(sentence(message, file), { level: "error" });
}
