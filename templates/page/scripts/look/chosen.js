// What is chosen in the Look view, and the edits that are aimed at it.

/** @import { Data, Part } from "./types.js" */
import { byId } from "../frame/dom.js";
import { edit } from "../frame/edits.js";
import { chosenCard, flushTyping, remembered, state } from "../frame/state.js";

export const chosen = remembered("look", {
  tab: "theme",
  part: /** @type {string[] | null} */ (null),
  by: "", // the field that the cards to change share with this one; empty for all cards
  fontRole: "display",
  snaps: true,
});

// The last answers, which the pointer and the keys work from.
/** @type {Data} */
export const shown = {};

/** @param {string[] | null | undefined} path */
export const idOf = (path) => JSON.stringify(path ?? null);

/** @type {(path: string[], outer: string[]) => boolean} */
export const liesIn = (path, outer) => path.length > outer.length && outer.every((name, depth) => path[depth] === name);

export const chosenPart = () => shown.face?.parts.find((part) => idOf(part.path) === idOf(chosen.get().part));
export const chosenDetails = () => (chosenPart() && idOf(shown.part?.path) === idOf(chosen.get().part) ? shown.part : undefined);

/** @param {string[] | null} path */
export function choose(path) {
  flushTyping();
  chosen.set(path ? { part: path, tab: "part" } : { part: null });
}

/**
 * The arrow keys then move it.
 * @param {string[]} path
 */
export function chooseAndFocus(path) {
  choose(path);
  byId("look-selection").focus({ preventScroll: true });
}

/**
 * For the middle of a sentence.
 * @param {string} called Such as "Only type “Spell”".
 */
export const whichCards = (called) => called.replace(/^Only /, "").replace(/^All/, "all");

export const aboutFace = () => ({ card: chosenCard()?.handle, side: state.place.side });

export const aboutPart = () => ({ ...aboutFace(), by: chosen.get().by, part: chosen.get().part });

/**
 * @param {string} call
 * @param {object} [more]
 * @param {Parameters<typeof edit>[2]} [how]
 */
export const editLook = (call, more, how) => edit(`look/${call}`, { ...aboutPart(), ...more }, how);

/** @param {Part} part */
export const toggleHidden = (part) => editLook("style", { part: part.path, key: "hide", value: !part.isHidden });

/** @param {Part} part */
export async function remove(part) {
  if (!part.isAdded) return void (part.isHidden || (await toggleHidden(part)));
  if ((await editLook("delete", { part: part.path })).ok) choose(null);
}
