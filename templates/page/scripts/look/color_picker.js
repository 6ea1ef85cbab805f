// A button that shows a colour, and opens a small panel to choose another.

import { between } from "../frame/basics.js";
import { element, setAttribute, setText } from "../frame/dom.js";
import { capital } from "../frame/words.js";

const MARGIN = 8; // pixels from the window's edge
const USUAL = Object.entries({
  White: "#ffffff", Cream: "#fcf6e6", Silver: "#c9cdd4", Grey: "#6b7280", Slate: "#334155", Black: "#000000",
  Red: "#cf3a2c", Orange: "#ec8a1e", Yellow: "#f6c431", Green: "#25854f", Blue: "#1f5fae", Purple: "#7648a6",
  Wine: "#8f1d3a", Brown: "#7a4a24", Gold: "#b0822b", Teal: "#0f766e", Navy: "#14295c", Magenta: "#c2247f",
  Pink: "#ffc9d2", Peach: "#ffdcb8", Lemon: "#fff3b0", Mint: "#c9ecd0", Sky: "#c7e3fb", Lilac: "#ddd0f5",
});

/** @type {Record<string, string>} */
const ROLES = { main: "Card's colour", brand: "Game colour", ink: "Ink", paper: "Paper", none: "None" };

/** @param {string} role */
export const roleName = (role) => ROLES[role] ?? capital(role).replaceAll("_", " ");

/** @param {string} color */
function swatch(color) {
  const node = element("i", { class: "look-swatch" });
  paint(node, color);
  return node;
}

/** @type {(node: HTMLElement, color: string) => void} */
function paint(node, color) {
  node.classList.toggle("none", color === "none");
  node.style.setProperty("--color", color === "none" ? "transparent" : color);
}

/**
 * @param {string} label
 * @param {(color: string) => unknown} onchange With a colour such as "#d23b2f", or one of the roles.
 */
export function colorButton(label, onchange) {
  const [sample, words] = [swatch("none"), element("span")];
  let now = { color: "none", roles: /** @type {Record<string, string>} */ ({}) };
  const node = element("button", { type: "button", class: "look-color", "aria-haspopup": "dialog", "aria-expanded": false }, sample, words);
  node.addEventListener("click", () => node.getAttribute("aria-expanded") === "true" || open(node, label, now.color, now.roles, onchange));

  /**
   * @param {string} color
   * @param {Record<string, string>} roles Offered first, with what each comes to.
   */
  function update(color, roles = {}) {
    now = { color, roles };
    const name = color === "none" ? "None" : (USUAL.find(([, usual]) => usual === color)?.[0] ?? color);
    paint(sample, color);
    setText(words, name);
    setAttribute(node, "aria-label", `${label}: ${name}`);
  }

  return { node, update };
}

/**
 * @param {HTMLElement} opener
 * @param {string} label
 * @param {string} now
 * @param {Record<string, string>} roles
 * @param {(color: string) => unknown} onchange
 */
function open(opener, label, now, roles, onchange) {
  const watching = new AbortController();
  const { signal } = watching;

  function close() {
    if (signal.aborted) return;
    watching.abort();
    opener.setAttribute("aria-expanded", "false");
    if (panel.contains(document.activeElement)) opener.focus({ preventScroll: true });
    panel.remove();
  }

  /** @param {string} color */
  function pick(color) {
    close();
    onchange(color);
  }

  const hex = now === "none" ? "#ffffff" : now;
  const mixer = element("input", { type: "color", value: hex, "aria-label": "Any colour" });
  mixer.addEventListener("change", () => onchange((code.value = mixer.value)));
  const code = element("input", { value: hex, "aria-label": "Colour code", spellcheck: "false", autocomplete: "off", required: "" });
  /** @param {Event} event */
  const onsubmit = (event) => {
    event.preventDefault();
    pick(code.value.trim().replace(/^[\da-f]{6}$/i, "#$&"));
  };
  const named = Object.entries(roles).map(([role, color]) => element("button", { type: "button", class: "plain", onclick: () => pick(role) }, swatch(color), roleName(role)));
  const usual = USUAL.map(([name, color]) =>
    element("button", { type: "button", title: name, "aria-label": name, "aria-pressed": color === now, onclick: () => pick(color) }, swatch(color)),
  );
  const panel = element("div", { class: "look-picker", role: "dialog", tabindex: -1, "aria-label": label },
    element("div", { class: "named" }, ...named),
    element("div", { class: "usual" }, ...usual),
    element("form", { class: "row", onsubmit }, mixer, code, element("button", {}, "Use")),
  );
  panel.addEventListener("keydown", (event) => event.key === "Escape" && close());
  /** @param {Event} event */
  const closeIfOutside = ({ target }) => target instanceof Node && !panel.contains(target) && !opener.contains(target) && close();
  for (const type of ["pointerdown", "focusin"]) addEventListener(type, closeIfOutside, { capture: true, signal });
  addEventListener("hashchange", close, { signal });
  document.body.append(panel);
  opener.addEventListener("click", close, { signal });
  opener.setAttribute("aria-expanded", "true");
  const [anchor, { width, height }] = [opener.getBoundingClientRect(), panel.getBoundingClientRect()];
  panel.style.setProperty("left", `${between(anchor.left, MARGIN, innerWidth - width - MARGIN)}px`);
  panel.style.setProperty("top", `${between(anchor.bottom + 4, MARGIN, innerHeight - height - MARGIN)}px`);
  const isTouch = matchMedia("(pointer: coarse)").matches; // where a keyboard would rise over the colours
  (isTouch ? panel : code).focus({ preventScroll: true });
  if (!isTouch) code.select();
}
