// The page's own icons, which are the letters of a font.

import { element } from "./dom.js";

/** @type {Record<string, string>} */
const CODES = await (await fetch("/page/fonts/icons.json")).json();

/** @param {string} name */
export function icon(name) {
  if (!(name in CODES)) throw new Error(`there is no icon ${name}`);
  return element("i", { class: "icon", "aria-hidden": "true", "data-glyph": String.fromCodePoint(parseInt(CODES[name], 16)) });
}
