// What this window has seen of the game's files. An edit carries it, and is refused if a file has changed since.

/** @import { Stamps } from "./types.js" */
/** @typedef {{stamps: Stamps, ownEdits: number}} Seen */

/** @type {Record<string, [before: string, after: string]>[]} */
const ownEdits = [];
/** @type {Seen} */
let seen = { stamps: {}, ownEdits: 0 };

export const seenNow = () => seen;

// Call it before asking, and what it returns with the answer's stamps.
export function expectStamps() {
  const before = ownEdits.length;
  return (/** @type {Stamps} */ stamps) => {
    seen = { stamps, ownEdits: before };
  };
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
