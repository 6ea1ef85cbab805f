// Buttons and fields.

import { element, setAttribute } from "./dom.js";
import { icon } from "./icons.js";
import { complain } from "./toasts.js";

export { icon };

/** @typedef {{icon?: string, iconOnly?: boolean, kind?: string}} Looks A kind is primary, plain or danger. */

/**
 * While an async `onclick` runs, the button shows as busy and takes no other click.
 * @param {string} words
 * @param {((event: MouseEvent) => unknown) | null} [onclick]
 * @param {Looks} [looks]
 */
export function button(words, onclick, { icon: sign, iconOnly = false, kind = "" } = {}) {
  const naming = iconOnly ? { "aria-label": words, title: words } : {};
  const classes = [kind, iconOnly && "icon-only"].filter(Boolean).join(" ");
  const node = element("button", { type: "button", class: classes || null, ...naming });
  node.append(...(sign ? [icon(sign)] : []), ...(iconOnly ? [] : [element("span", {}, words)]));
  node.addEventListener("click", async (event) => {
    if (node.matches('[aria-busy="true"], [aria-disabled="true"]')) return;
    try {
      const task = onclick?.(event);
      if (!(task instanceof Promise)) return;
      node.setAttribute("aria-busy", "true");
      await task;
    } catch (error) {
      complain(error);
    } finally {
      node.removeAttribute("aria-busy");
    }
  });
  return node;
}

let hints = 0;

/**
 * @param {string} label
 * @param {HTMLElement} control
 * @param {string} [hint]
 */
export function field(label, control, hint) {
  const node = element("label", {}, label, control);
  if (hint) {
    const id = `hint-${++hints}`;
    node.append(element("small", { id, "aria-hidden": "true" }, hint));
    control.setAttribute("aria-describedby", id);
  }
  return node;
}

/**
 * A few choices side by side. One with an icon shows only that.
 * @template {string} Value
 * @param {string} label
 * @param {readonly (readonly [value: Value, words: string, icon?: string] | readonly string[])[]} choices
 * @param {(value: Value) => unknown} onchange
 */
export function segmented(label, choices, onchange) {
  const buttons = choices.map(([value, words, sign]) =>
    button(words, () => void onchange(/** @type {Value} */ (value)), { icon: sign, iconOnly: Boolean(sign) }),
  );
  /** @param {string | null | undefined} chosen */
  const update = (chosen) => buttons.forEach((node, index) => setAttribute(node, "aria-pressed", choices[index][0] === chosen));
  return { node: element("div", { class: "segmented", role: "group", "aria-label": label }, ...buttons), update };
}
