// The cell that has the cursor, and the range that reaches out from it.

/** @import { Range, Spot } from "./types.js" */
import { between } from "../frame/basics.js";
import { redraw, remembered } from "../frame/state.js";
import { store } from "./store.js";

export const HEADERS = -1;
const START = { row: 0, column: 0 };
const kept = remembered("grid-selection", { cursor: START, reach: START, table: "" });
let wantsSight = true;

/** @type {(spot: Spot, top?: number) => Spot} */
const within = ({ row, column }, top = HEADERS) => ({
  row: between(row, top, store.rows.length),
  column: between(column, 0, store.columns.length - 1),
});

export const cursor = () => within(kept.get().cursor);
export const reach = () => within(kept.get().reach);
export const cursorColumn = () => store.columns[cursor().column];

/** @returns {Range} */
export function range() {
  const [from, to] = [cursor(), reach()];
  const [top, bottom] = [Math.min(from.row, to.row), Math.max(from.row, to.row)];
  return { top, bottom, left: Math.min(from.column, to.column), right: Math.max(from.column, to.column) };
}

/** @type {(first: number, last: number) => number[]} */
export const numbersFrom = (first, last) => Array.from({ length: Math.max(0, last - first + 1) }, (_, index) => first + index);

// Without the headers, and without the row that is still to be filled.
export const chosenRows = () => numbersFrom(Math.max(0, range().top), Math.min(range().bottom, store.rows.length - 1));
// The row whose card is shown. Below the last, that one stays in sight, since it has often just been typed.
export const shownRow = () => Math.max(0, Math.min(cursor().row, store.rows.length - 1));
export const chosenColumns = () => store.columns.slice(range().left, range().right + 1);

/**
 * @param {Spot} spot
 * @param {Spot} [to] The range's other corner.
 * @param {boolean} [scrolls]
 */
export function select(spot, to = spot, scrolls = true) {
  wantsSight = scrolls;
  kept.note({ cursor: within(spot), reach: within(to, spot.row === HEADERS ? HEADERS : 0) });
  redraw();
}

/** @param {Spot} to */
export const extend = (to) => select(within(cursor(), 0), to);
/** @type {(first: number, last: number) => void} */
export const selectRows = (first, last) => select({ row: first, column: 0 }, { row: last, column: Infinity }, false);
/** @type {(first: number, last: number) => void} */
export const selectColumns = (first, last) => select({ row: 0, column: first }, { row: store.rows.length - 1, column: last }, false);

/**
 * Another deck starts at its first card.
 * @param {string} table
 */
export function follow(table) {
  if (kept.get().table === table) return;
  const first = { ...START, row: Math.max(0, store.rows.findIndex(({ cards }) => cards.length)) };
  kept.note({ cursor: first, reach: first, table });
  wantsSight = true;
}

// True once after each move.
export function needsScrolling() {
  const wanted = wantsSight;
  wantsSight = false;
  return wanted;
}
