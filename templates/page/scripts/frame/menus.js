// Menus, by mouse, finger or keyboard.

/** @import { Looks } from "./buttons.js" */
import { button, icon } from "./buttons.js";
import { element } from "./dom.js";
import { complain } from "./toasts.js";

/** @typedef {{label: string, run?: () => unknown, icon?: string, danger?: boolean, disabled?: boolean, checked?: boolean} | null} Item Null is a line. */

const MARGIN = 8; // pixels from the window's edge
/** @type {{anchor: unknown, close: () => void} | null} */
let shown = null;

/**
 * @param {string} words
 * @param {() => Item[]} items
 * @param {Looks} [looks]
 */
export function menuButton(words, items, looks = {}) {
  const node = button(words, () => (shown?.anchor === node ? shown.close() : showMenu(items(), node)), looks);
  if (!looks.iconOnly) node.append(icon("caret-down"));
  node.setAttribute("aria-haspopup", "menu");
  node.setAttribute("aria-expanded", "false");
  return node;
}

/**
 * @param {Item[]} items
 * @param {Element | {x: number, y: number}} anchor
 */
export function showMenu(items, anchor) {
  shown?.close();
  const before = /** @type {HTMLElement | null} */ (document.activeElement);
  const opener = anchor instanceof Element ? anchor : null;
  const menu = element("div", { class: "menu", role: "menu", tabindex: -1, onkeydown }, ...items.map(entry));
  const watching = new AbortController();

  function close() {
    const hadFocus = menu.contains(document.activeElement);
    watching.abort();
    menu.remove();
    shown = null;
    if (opener?.hasAttribute("aria-expanded")) opener.setAttribute("aria-expanded", "false");
    if (hadFocus) before?.focus({ preventScroll: true });
  }

  /** @param {Item} item */
  function entry(item) {
    if (!item) return element("hr");
    const onclick = async () => {
      close();
      try {
        await item.run?.();
      } catch (error) {
        complain(error);
      }
    };
    const sign = item.checked ? "check" : item.icon;
    const role = item.checked === undefined ? { role: "menuitem" } : { role: "menuitemcheckbox", "aria-checked": item.checked };
    const attributes = { ...role, class: item.danger ? "danger" : null, disabled: item.disabled, onclick };
    return element("button", attributes, sign ? icon(sign) : element("i", { class: "icon" }), element("span", {}, item.label));
  }

  /** @param {KeyboardEvent} event */
  function onkeydown(event) {
    const usable = [...menu.querySelectorAll("button")].filter((node) => !node.disabled);
    const at = usable.findIndex((node) => node === document.activeElement);
    const next = { ArrowDown: (at + 1) % usable.length, ArrowUp: at - 1, Home: 0, End: -1 }[event.key];
    event.stopPropagation();
    if (next !== undefined) usable.at(next)?.focus();
    else if (event.key === "Escape" || event.key === "Tab") close();
    else return;
    event.preventDefault();
  }

  /** @param {Event} event */
  const closeIfOutside = ({ target }) => target instanceof Node && !menu.contains(target) && !opener?.contains(target) && close();
  addEventListener("pointerdown", closeIfOutside, { capture: true, signal: watching.signal });
  addEventListener("resize", close, { signal: watching.signal });
  ([...document.querySelectorAll("dialog:modal")].at(-1) ?? document.body).append(menu);
  place(menu, anchor instanceof Element ? anchor.getBoundingClientRect() : new DOMRect(anchor.x, anchor.y));
  if (opener?.hasAttribute("aria-expanded")) opener.setAttribute("aria-expanded", "true");
  /** @type {HTMLElement} */ (menu.querySelector("button:enabled") ?? menu).focus({ preventScroll: true });
  shown = { anchor, close };
}

/**
 * Under the box if there is room, and otherwise over it.
 * @param {HTMLElement} menu
 * @param {DOMRect} box
 */
function place(menu, box) {
  const { width, height } = menu.getBoundingClientRect();
  const left = box.left + width + MARGIN > innerWidth ? box.right - width : box.left;
  const below = box.bottom + 4;
  const upper = below + height + MARGIN > innerHeight ? box.top - height - 4 : below;
  menu.style.left = `${Math.max(MARGIN, left)}px`;
  menu.style.top = `${Math.max(MARGIN, upper)}px`;
}
