// What this window has seen of the game's files. An edit carries it, and is refused if a file has changed since.

/** @import { Stamps } from "./types.js" */
import { state } from "./state.js";

/** @typedef {{stamps: Stamps, ownEdits: number}} Seen */

/** @type {Record<string, [before: string, after: string]>[]} */
const ownEdits = [];
/**
 * By view, since one that is turned back to shows its old answers until the new ones come.
 * @type {Map<string, Seen>}
 */
const seen = new Map();

/** @returns {Seen} */
export const seenNow = () => seen.get(state.place.view) ?? { stamps: {}, ownEdits: ownEdits.length };

// Call it before asking, and what it returns with the answer's stamps.
export function expectStamps() {
  const [view, before] = [state.place.view, ownEdits.length];
  return (/** @type {Stamps} */ stamps) => void seen.set(view, { stamps, ownEdits: before });
}

/** @param {(typeof ownEdits)[number]} moved */
export function noteOwnEdit(moved) {
  ownEdits.push(moved);
}

/**
 * Brought up to date by this window's own edits, and by no others.
 * @param {Seen} since
 */
export function stampsFrom(since) {
  const stamps = { ...since.stamps };
  for (const moved of ownEdits.slice(since.ownEdits)) {
    for (const [file, [before, after]] of Object.entries(moved)) if ((stamps[file] ?? before) === before) stamps[file] = after;
  }
  return stamps;
}
