// How wide each column is. A width is chosen once, so that nothing moves while one types.

/** @import { Column } from "./types.js" */
import { between } from "../frame/basics.js";
import { remembered } from "../frame/state.js";
import { address, store } from "./store.js";

const LETTER = 7.2; // pixels, as are the others
const LEAST = 56;
const CHIP = 64;
const LEAST_BY_USE = new Map(Object.entries({ name: 150, text: 200, flavor: 160, image: 132, front: 150, back: 150, type: 108, other: 100 }));
const dragged = remembered("grid-widths", /** @type {Record<string, number>} */ ({}));
/** @type {Map<string, number>} */
const chosen = new Map();

/** @param {Column} column */
const idOf = ({ key }) => JSON.stringify([address(), key]);

/** @param {Column} column */
function widthFor({ key, header, use }) {
  const longest = Math.max(0, ...store.rows.slice(0, 200).map((row) => (row.cells.get(key)?.length ?? 0) + 2 * row.depth));
  const least = Math.max(LEAST_BY_USE.get(use) ?? 80, header.length * LETTER + 46);
  const hasChips = key === store.columns[0].key && store.rows.some((row) => row.cards.length > 1);
  return Math.round(between(longest * LETTER + 22, Math.min(least, 220), use === "name" ? 210 : Math.max(least, 170))) + (hasChips ? CHIP : 0);
}

/**
 * As CSS has it. The card's text takes the room that is left.
 * @param {Column} column
 */
export function trackOf(column) {
  const id = idOf(column);
  if (!chosen.has(id)) chosen.set(id, widthFor(column));
  const [own, usual] = [dragged.get()[id], chosen.get(id) ?? LEAST];
  return { least: own ?? usual, track: own ? `${own}px` : column.use === "text" ? `minmax(${usual}px, 1fr)` : `${usual}px` };
}

/** @type {(column: Column, width: number) => void} */
export const setWidth = (column, width) => dragged.set({ [idOf(column)]: Math.round(between(width, LEAST, 900)) });
