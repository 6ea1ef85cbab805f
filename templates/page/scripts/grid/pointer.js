// The mouse and the finger: choosing cells, the fill handle, and the columns' edges.

/** @import { Spot } from "./types.js" */
import { between } from "../frame/basics.js";
import { fill } from "./actions.js";
import { editColumn } from "./column_dialog.js";
import { boxAround, canvas, placeOf, scroller, showHint, spotAt } from "./grid.js";
import { showCellMenu, showColumnMenu } from "./menus.js";
import { HEADERS, cursor, range, select, selectColumns, selectRows } from "./selection.js";
import { store } from "./store.js";
import { begin, field, finish, focusGrid, isTyping } from "./typing.js";
import { setWidth } from "./widths.js";

const EDGE = 44; // pixels from the grid's edge, within which a drag scrolls it
let isFinger = false;

export function startPointer() {
  scroller.addEventListener("pointerdown", onPointerDown);
  // Or the focus would leave the text field.
  scroller.addEventListener("mousedown", (event) => event.target !== field && event.target !== scroller && event.preventDefault());
  canvas.addEventListener("click", onClick);
  canvas.addEventListener("dblclick", onDoubleClick);
  canvas.addEventListener("contextmenu", onContextMenu);
}

/**
 * What was hit. A row's number has no column.
 * @param {Event} event
 */
function hit(event) {
  const target = /** @type {Element} */ (event.target);
  const cell = /** @type {HTMLElement | null} */ (target.closest("[data-row]"));
  const column = cell?.dataset.column === undefined ? null : Number(cell.dataset.column);
  /** @param {string} name */
  const is = (name) => Boolean(target.closest(name));
  return { cell, row: Number(cell?.dataset.row), column, is };
}

/** @param {PointerEvent} event */
function onPointerDown(event) {
  const { cell, column, is } = hit(event);
  isFinger = event.pointerType === "touch";
  if (is(".grid-typing") || event.button) return;
  if (is(".grid-handle")) return dragFill(event);
  if (is(".grid-edge") && column !== null) return dragEdge(event, column);
  if (isFinger) return; // it may be about to scroll
  finish();
  focusGrid();
  if (!cell || is(".grid-more")) return;
  const reachTo = choose(event, event.shiftKey);
  drag(event, (point) => reachTo(spotAt(point)));
}

/**
 * Chooses a cell, a row or a column, and returns the way to go on to more of them.
 * @param {Event} event
 * @param {boolean} isExtending
 * @returns {(spot: Spot) => void}
 */
function choose(event, isExtending) {
  const { row, column } = hit(event);
  const from = isExtending ? { ...cursor(), row: Math.max(0, cursor().row) } : { row, column: column ?? 0 };
  /** @param {Spot} spot */
  const reachTo = (spot) => {
    if (row === HEADERS && column === null) selectColumns(0, Infinity);
    else if (row === HEADERS) selectColumns(from.column, spot.column);
    else if (column === null) selectRows(from.row, spot.row);
    else select(from, spot, false);
  };
  reachTo({ row, column: column ?? 0 });
  return reachTo;
}

/** @type {(row: number, column: number | null) => boolean} */
function isChosen(row, column) {
  const { top, bottom, left, right } = range();
  return (row === HEADERS || (top <= row && row <= bottom)) && (column === null || (left <= column && column <= right));
}

/** @param {MouseEvent} event */
function onClick(event) {
  const { cell, row, column, is } = hit(event);
  if (is(".grid-add")) return editColumn();
  if (!cell || is(".grid-edge")) return;
  if (row === HEADERS && column !== null && (isFinger || is(".grid-more"))) {
    finish();
    select({ row: Math.max(0, cursor().row), column }, undefined, false);
    return showColumnMenu(cell);
  }
  if (!isFinger) return;
  const isAgain = !isTyping() && row === cursor().row && column === cursor().column;
  finish();
  if (column === null) {
    choose(event, false);
    return showCellMenu(cell);
  }
  select({ row, column }, undefined, false);
  if (isAgain || row === store.rows.length) begin(false);
}

/** @param {MouseEvent} event */
function onDoubleClick(event) {
  const { cell, row, column, is } = hit(event);
  if (!cell || column === null || isTyping() || isFinger || is(".grid-more, .grid-edge")) return;
  if (row === HEADERS) editColumn(store.columns[column]);
  else begin(false);
}

/** @param {MouseEvent} event */
function onContextMenu(event) {
  const { cell, row, column } = hit(event);
  if (event.target === field && !isTyping()) event.preventDefault(); // its key has opened ours
  if (!cell) return;
  event.preventDefault();
  finish();
  if (!isChosen(row, column)) choose(event, false);
  focusGrid();
  const point = { x: event.clientX, y: event.clientY };
  if (row === HEADERS) showColumnMenu(point);
  else showCellMenu(point);
}

/** @param {PointerEvent} event */
function dragFill(event) {
  const block = range();
  let last = block.bottom;
  finish();
  /** @param {PointerEvent} point */
  const move = (point) => {
    last = spotAt(point).row;
    showHint({ ...block, top: Math.min(last, block.top), bottom: Math.max(last, block.bottom) });
  };
  drag(event, move, () => {
    showHint(null);
    if (block.top <= last && last <= block.bottom) return;
    fill(block, last, true);
    select({ row: Math.min(last, block.top), column: block.left }, { row: Math.max(last, block.bottom), column: block.right }, false);
  });
}

/** @type {(event: PointerEvent, column: number) => void} */
function dragEdge(event, column) {
  const { width } = placeOf(boxAround({ row: 0, column }));
  drag(event, (point) => setWidth(store.columns[column], width + point.clientX - event.clientX), undefined, false);
}

/**
 * @param {PointerEvent} start
 * @param {(point: PointerEvent) => void} move
 * @param {() => void} [drop]
 * @param {boolean} [scrolls]
 */
function drag(start, move, drop, scrolls = true) {
  const watching = new AbortController();
  /** @type {PointerEvent | null} */
  let point = null;

  /** @param {PointerEvent} event */
  function onMove(event) {
    const isFirst = !point;
    if (isFirst && Math.hypot(event.clientX - start.clientX, event.clientY - start.clientY) < 4) return;
    move((point = event));
    if (isFirst && scrolls) requestAnimationFrame(scroll);
  }

  function scroll() {
    if (watching.signal.aborted || !point) return;
    const box = scroller.getBoundingClientRect();
    const x = point.clientX - between(point.clientX, box.left + EDGE, box.right - EDGE / 3);
    const y = point.clientY - between(point.clientY, box.top + EDGE, box.bottom - EDGE / 3);
    const { row, column } = hit(start);
    if (x || y) {
      scroller.scrollBy(column === null ? 0 : x / 2, row === HEADERS ? 0 : y / 2);
      move(point);
    }
    requestAnimationFrame(scroll);
  }

  function end() {
    watching.abort();
    drop?.();
  }

  addEventListener("pointermove", onMove, watching);
  addEventListener("pointerup", end, watching);
  addEventListener("pointercancel", end, watching);
}
