// The keyboard, as in a spreadsheet.

/** @import { Spot } from "./types.js" */
import { isCommand, styleAskedBy } from "../frame/shortcuts.js";
import { deleteRows, fillChosen, fillDown, insertRows } from "./actions.js";
import { onCopy, onPaste } from "./clipboard.js";
import { rowsInSight } from "./grid.js";
import { showCellMenu } from "./menus.js";
import { HEADERS, cursor, cursorColumn, extend, range, reach, select, selectColumns, selectRows } from "./selection.js";
import { store, textAt } from "./store.js";
import { begin, cancel, field, finish, insert, isReplacing, isTyping, wrap } from "./typing.js";

/** @type {Record<string, [down: number, right: number]>} */
const ARROWS = { ArrowUp: [-1, 0], ArrowDown: [1, 0], ArrowLeft: [0, -1], ArrowRight: [0, 1] };
/** @type {{column: number, at: Spot} | null} */
let tabbing = null; // where a run of Tabs began, to which Enter returns
let mayLeave = false;

export function startKeys() {
  field.addEventListener("keydown", (event) => {
    if (event.isComposing || event.keyCode === 229 || !store.columns.length) return;
    if (event.key === "Tab") field.closest(".grid-main")?.classList.add("tabbing"); // which shows the way out
    const isHandled = isTyping() ? whileTyping(event) : whileMoving(event);
    if (isHandled) event.preventDefault();
    else if (!isTyping()) field.select(); // what is typed next replaces all of it
  });
  field.addEventListener("copy", (event) => isTyping() || onCopy(event));
  field.addEventListener("cut", (event) => isTyping() || onCopy(event));
  field.addEventListener("paste", (event) => isTyping() || onPaste(event));
}

/** @param {KeyboardEvent} event */
function whileTyping(event) {
  const { key, shiftKey, altKey } = event;
  const style = styleAskedBy(event);
  const arrowLeaves = key in ARROWS && isReplacing() && !shiftKey && !isCommand(event) && !field.value.includes("\n");
  if (key === "Escape") cancel();
  else if (key === "Enter" && (shiftKey || altKey || isCommand(event))) insert("\n");
  else if (style) wrap(style === "bold" ? "**" : "*");
  else if (key === "Enter" || key === "Tab" || arrowLeaves) {
    finish();
    if (key === "Enter") enter();
    else if (key === "Tab") tab(shiftKey ? -1 : 1);
    else whileMoving(event);
  } else return false;
  return true;
}

/** @param {KeyboardEvent} event */
function whileMoving(event) {
  const { key, shiftKey, altKey } = event;
  const leaves = key === "Tab" && mayLeave;
  if (key !== "Shift") mayLeave = key === "Escape";
  if (leaves) return false;
  const to = altKey ? null : destination(key, shiftKey ? reach() : cursor(), isCommand(event));
  const onHeaders = cursor().row === HEADERS;
  if (to) (shiftKey ? extend : select)(to);
  else if (key === "Tab") return tab(shiftKey ? -1 : 1);
  else if (key === "ContextMenu" || (key === "F10" && shiftKey) || (onHeaders && [" ", "Enter", "F2"].includes(key))) showCellMenu();
  else if (key === "Enter" && isTabbing()) enter();
  else if (key === "Enter" && shiftKey) select({ ...cursor(), row: Math.max(0, cursor().row - 1) });
  else if (key === "Enter" || key === "F2") begin(false);
  else if (key === "Escape") select(cursor());
  else if (key === "Delete" || key === "Backspace") fillChosen("");
  else if (key === " " && shiftKey) selectRows(range().top, range().bottom);
  else if (key === " " && isCommand(event)) selectColumns(range().left, range().right);
  else return isCommand(event) && command(key.toLowerCase());
  return true;
}

/** @param {string} key */
function command(key) {
  const areWholeRows = range().left === 0 && range().right === store.columns.length - 1; // or else they are the browser's zoom
  if (key === "a") selectColumns(0, Infinity);
  else if (key === "d") fillDown();
  else if (key === "-" && areWholeRows) deleteRows();
  else if (key === "+" && areWholeRows) insertRows("above");
  else return false;
  return true;
}

/**
 * @param {string} key
 * @param {Spot} from
 * @param {boolean} isFar
 * @returns {Spot | null}
 */
function destination(key, { row, column }, isFar) {
  const last = Math.max(0, store.rows.length - 1);
  if (key === "Home") return { row: isFar ? 0 : row, column: 0 };
  if (key === "End") return { row: isFar ? last : row, column: Infinity };
  if (key === "PageUp") return { row: Math.max(0, row - rowsInSight()), column };
  if (key === "PageDown") return { row: row + rowsInSight(), column };
  if (!(key in ARROWS)) return null;
  const [down, right] = ARROWS[key];
  if (!isFar) return { row: row + down, column: column + right };
  return right ? { row, column: right * Infinity } : { row: edgeFrom(Math.max(0, row), down, last), column };
}

/**
 * The end of this run of filled cells, or else the start of the next.
 * @type {(row: number, step: number, last: number) => number}
 */
function edgeFrom(row, step, last) {
  /** @param {number} index */
  const isFilled = (index) => Boolean(textAt(index, cursorColumn().key));
  const isInARun = isFilled(row) && isFilled(row + step);
  while (row + step >= 0 && row + step <= last) {
    row += step;
    if (isInARun ? !isFilled(row + step) : isFilled(row)) break;
  }
  return row;
}

const isTabbing = () => tabbing?.at.row === cursor().row && tabbing.at.column === cursor().column;

/**
 * False at either end of the grid, where it goes on to the rest of the page.
 * @param {1 | -1} step
 */
function tab(step) {
  const [{ row, column }, width] = [cursor(), store.columns.length];
  const next = row * width + column + step;
  if (row === HEADERS || next < 0 || next >= (store.rows.length + 1) * width) return false;
  const start = isTabbing() && tabbing ? tabbing.column : column;
  const nextRow = Math.floor(next / width);
  select({ row: nextRow > row && store.rows[nextRow]?.isTotal ? nextRow + 1 : nextRow, column: next % width });
  tabbing = cursor().row === row ? { column: Math.min(start, cursor().column), at: cursor() } : null;
  return true;
}

function enter() {
  const below = cursor().row + 1; // a total is passed over, or the next name would replace it
  select({ row: store.rows[below]?.isTotal ? below + 1 : below, column: isTabbing() && tabbing ? tabbing.column : cursor().column });
  tabbing = null;
}
