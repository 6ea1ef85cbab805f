// The grid. Only the rows in sight are in the document.

/** @import { Range, Spot } from "./types.js" */
import { between } from "../frame/basics.js";
import { element, keep, setAttribute, setVariables } from "../frame/dom.js";
import { makeHeaders, makeRow } from "./rows.js";
import { HEADERS, cursor, needsScrolling, numbersFrom, range, reach } from "./selection.js";
import { store } from "./store.js";
import { trackOf } from "./widths.js";

// In pixels, as grid.css has them.
const ROW = 42;
const NUMBERS = 48;
const SPARE_ROWS = 6;

const headers = makeHeaders();
const body = element("div", { role: "rowgroup", class: "grid-body" });
const table = element("div", { role: "grid", id: "grid-table", "aria-label": "Cards", "aria-multiselectable": "true" }, headers.node, body);
const [cursorFrame, rangeFrame, hintFrame] = ["cursor", "range", "hint"].map((name) => element("div", { class: `grid-${name}`, hidden: "" }));
rangeFrame.append(element("span", { class: "grid-handle", title: "Drag to fill" }));
export const canvas = element("div", { class: "grid-canvas" }, table, rangeFrame, cursorFrame, hintFrame);
export const scroller = element("div", { class: "grid-scroller", tabindex: -1, onscroll: drawRows }, canvas);

export const rowsInSight = () => Math.max(1, Math.floor(scroller.clientHeight / ROW) - 2);
/** @param {number} column */
const headerAt = (column) => /** @type {HTMLElement} */ (headers.cells.children[column]);

export function drawGrid() {
  const tracks = store.columns.map(trackOf);
  const leastWidth = tracks.reduce((sum, { least }) => sum + least, 0);
  setVariables(canvas, { columns: tracks.map(({ track }) => track).join(" "), least: `${leastWidth}px`, rows: store.rows.length + 1 });
  setAttribute(table, "aria-rowcount", store.rows.length + 2);
  headers.update();
  if (!store.columns.length || !scroller.clientHeight) return;
  if (needsScrolling()) scrollTo(reach());
  drawRows();
  frame(cursorFrame, boxAround(cursor()));
  frame(rangeFrame, cursor().row === HEADERS ? null : range());
  rangeFrame.classList.toggle("wide", cursor().row !== reach().row || cursor().column !== reach().column);
  cursorFrame.classList.toggle("on-headers", cursor().row === HEADERS);
}

function drawRows() {
  const first = Math.floor(scroller.scrollTop / ROW);
  const near = numbersFrom(Math.max(0, first - SPARE_ROWS), Math.min(store.rows.length, first + rowsInSight() + SPARE_ROWS));
  // A screen reader must always find the cursor's row.
  const shown = [...new Set([...near, Math.max(0, cursor().row)])].sort((a, b) => a - b);
  keep(body, shown, (index) => index, makeRow);
}

/** @type {(spot: Spot) => Range} */
export const boxAround = ({ row, column }) => ({ top: row, bottom: row, left: column, right: column });

/**
 * In the canvas's pixels. The headers stay at the top of what is in sight.
 * @param {Range} cells
 */
export function placeOf({ top, bottom, left, right }) {
  const [first, last] = [headerAt(left), headerAt(right)];
  const y = top === HEADERS ? scroller.scrollTop : (top + 1) * ROW;
  return { x: first.offsetLeft, y, width: last.offsetLeft + last.offsetWidth - first.offsetLeft, height: (bottom - top + 1) * ROW };
}

/**
 * @param {HTMLElement} node
 * @param {Range | null} cells
 */
export function frame(node, cells) {
  node.hidden = !cells;
  for (const [name, value] of Object.entries(cells ? placeOf(cells) : {})) node.style.setProperty(`--${name}`, `${value}px`);
}

/**
 * Where a drag will fill or drop.
 * @param {Range | null} cells
 */
export const showHint = (cells) => frame(hintFrame, cells);

/** @param {Spot} spot */
export function scrollTo(spot) {
  const { x, y, width, height } = placeOf(boxAround(spot));
  if (spot.row !== HEADERS) scroller.scrollTop = Math.min(Math.max(scroller.scrollTop, y + height + 4 - scroller.clientHeight), y - ROW);
  scroller.scrollLeft = Math.min(Math.max(scroller.scrollLeft, x + width + 4 - scroller.clientWidth), x - NUMBERS);
}

/**
 * The cell under a point of the window. Its row may lie past the last.
 * @param {{clientX: number, clientY: number}} point
 * @returns {Spot}
 */
export function spotAt({ clientX, clientY }) {
  const box = canvas.getBoundingClientRect();
  const column = store.columns.findLastIndex((_, index) => headerAt(index).offsetLeft <= clientX - box.left);
  return { row: Math.max(0, Math.floor((clientY - box.top) / ROW) - 1), column: between(column, 0, store.columns.length - 1) };
}
