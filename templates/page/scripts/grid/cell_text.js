// A resting cell shows its bold words and its icons, where the typed text has signs for them.

/** @import { Table } from "./types.js" */
import { element } from "../frame/dom.js";
import { makePicture } from "../frame/picture.js";
import { derived } from "../frame/state.js";
import { store } from "./store.js";

const BOLD = /\*\*(\S[^*]*?)\*\*/;
const BRACKETED = /(\[[\w/-]+\])/;
const iconsOf = derived((/** @type {Table} */ table) => new Map(table.icons));

/** @param {string} name */
const pictureOf = (name) => store.table && iconsOf(store.table).get(name);

/**
 * The names in it that are drawn. A cell is made again when they change.
 * @param {string} text
 */
export const iconsIn = (text) => [text, ...text.split(BRACKETED)].filter(pictureOf);

/**
 * @param {string} name
 * @param {string} description
 */
export function libraryIcon(name, description) {
  const picture = pictureOf(name);
  if (!picture) return null;
  const drawn = makePicture();
  drawn.update(picture, description);
  return drawn.node;
}

/** @param {string} text */
const withIcons = (text) => text.split(BRACKETED).map((part, index) => (index % 2 && libraryIcon(part, part)) || part);
/** @param {string} text */
export const marked = (text) => text.split(BOLD).flatMap((part, index) => (index % 2 ? [element("b", {}, ...withIcons(part))] : withIcons(part)));
