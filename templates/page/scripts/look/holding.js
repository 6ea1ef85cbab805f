// A part that is on its way: from when it is picked up until the card has been drawn with it in its new place.

/** @import { Box, Part, Point } from "./types.js" */
/** @import { Line } from "./snapping.js" */
import { beforeLeaving, edit, seenNow } from "../frame/edits.js";
import { picturesArrived } from "../frame/picture.js";
import { redraw } from "../frame/state.js";
import { aboutPart, chosenPart, idOf, shown } from "./chosen.js";
import { isSame } from "./geometry.js";
import { linesFor, linesMet } from "./snapping.js";

const LULL = 250; // milliseconds after a key, in case another is coming

/**
 * @typedef {object} Held
 * @property {Box} box
 * @property {Box} from
 * @property {Line[]} guides
 * @property {boolean} isResize
 * @property {boolean} isSent
 * @property {ReturnType<typeof aboutPart>} about
 * @property {ReturnType<typeof seenNow>} since
 */

/** @type {Held | null} */
let held = null;
let timer = 0;

export function heldNow() {
  const about = aboutPart();
  return held && held.about.card === about.card && held.about.side === about.side && idOf(held.about.part) === idOf(about.part) ? held : null;
}

/** @param {Part} part */
export const boxNow = (part) => (part === chosenPart() && heldNow()?.box) || part.box;

/**
 * @param {Part} part The chosen one.
 * @param {Box} box
 * @param {Point | null} handle None for a move.
 */
export function hold(part, box, handle) {
  if (held && !heldNow()) drop(true);
  const earlier = heldNow();
  const start = earlier && !earlier.isSent ? earlier : { from: boxNow(part) ?? box, about: aboutPart(), since: seenNow() };
  const guides = shown.face ? linesMet(linesFor(shown.face, part), box, handle) : [];
  held = { ...start, box, guides, isResize: Boolean(handle), isSent: false };
  redraw();
}

export function cancel() {
  clearTimeout(timer);
  held = null;
  redraw();
}

export function dropSoon() {
  clearTimeout(timer);
  timer = setTimeout(drop, LULL, true);
}

/** @param {boolean} isNudge Nudges in a row are undone as one. */
export async function drop(isNudge = false) {
  clearTimeout(timer);
  const dropped = held;
  if (!dropped || dropped.isSent) return;
  dropped.isSent = true;
  if (!isNudge) dropped.guides = [];
  const { about, box, from, isResize, since } = dropped;
  if (!isSame(box, from)) {
    await edit("look/place", { ...about, box, isResize, isNudge }, { since });
    await picturesArrived();
  }
  if (held === dropped) held = null;
  redraw();
}

beforeLeaving(() => drop(true));
