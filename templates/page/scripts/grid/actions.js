// The edits to the chosen cells and rows. Each is shown at once, and then saved.

/** @import { Cell, Range, Row } from "./types.js" */
import { toast } from "../frame/controls.js";
import { offerUndo } from "../frame/edits.js";
import { counted } from "../frame/words.js";
import { showSaved } from "./draft.js";
import { currentHandle } from "./live_card.js";
import { chosenColumns, chosenRows, cursor, numbersFrom, range, reach, select } from "./selection.js";
import { blankRow, isBlank, isSaving, save, showCells, showRows, store, textAt } from "./store.js";

const collator = new Intl.Collator(undefined, { numeric: true, sensitivity: "base" });

/**
 * @param {Cell[]} cells
 * @param {Parameters<typeof save>[2]} [more]
 */
export function setCells(cells, more) {
  const changed = cells.filter(([row, key, text]) => text !== textAt(row, key));
  if (!changed.length) return;
  const last = store.rows.length - 1;
  const passesTotal = Boolean(store.rows[last]?.isTotal) && changed.some(([row]) => row > last) && changed.every(([row]) => row !== last);
  const card = passesTotal || isSaving() ? undefined : currentHandle(); // while rows may move, a handle may come to mean another
  const first = async () => (card && card === currentHandle() ? showSaved(card) : undefined);
  showCells(changed);
  if (passesTotal) moveToEnd(last);
  save("set_cells", { cells: changed }, { ...more, movesRows: passesTotal, first });
}

/**
 * New rows belong above a closing total. The cursor stays with its row.
 * @param {number} total
 */
function moveToEnd(total) {
  showRows([...store.rows.toSpliced(total, 1), store.rows[total]]);
  if (cursor().row > total) select({ ...cursor(), row: cursor().row - 1 });
}

/** @param {string} text */
export const fillChosen = (text) => setCells(chosenRows().flatMap((row) => chosenColumns().map(({ key }) => /** @type {Cell} */ ([row, key, text]))));

// From the top row of the range; or, if it has only one, from the row above.
export function fillDown() {
  const { top, bottom } = range();
  const from = top === bottom ? top - 1 : top;
  if (from >= 0) fill({ ...range(), top: from, bottom: from }, bottom, false);
}

/**
 * Repeats a block up or down as far as a row. With `counts`, numbers in even steps go on, and so does `Card 1`.
 * @param {Range} block
 * @param {number} last
 * @param {boolean} counts
 */
export function fill(block, last, counts) {
  const targets = last > block.bottom ? numbersFrom(block.bottom + 1, last) : numbersFrom(last, block.top - 1);
  const cells = store.columns.slice(block.left, block.right + 1).flatMap(({ key, use }) => {
    const texts = numbersFrom(block.top, block.bottom).map((row) => textAt(row, key));
    /** @param {number} step */
    const repeated = (step) => texts.at(step % texts.length) ?? "";
    const textFor = (counts && use !== "image" && series(texts, use === "name")) || repeated;
    return targets.map((row) => /** @type {Cell} */ ([row, key, textFor(row - block.top)]));
  });
  setCells(cells);
}

/**
 * @param {string[]} texts
 * @param {boolean} isName
 * @returns {((step: number) => string) | null}
 */
function series(texts, isName) {
  const parts = texts.map((text) => /^(.*?)(\d{1,9})$/.exec(text));
  const [first] = parts;
  if (!first || parts.some((part) => part?.[1] !== first[1]) || /(^[-+]|[\d][.,])$/.test(first[1])) return null;
  const numbers = parts.map((part) => Number(part?.[2]));
  const stride = numbers.length > 1 ? numbers[1] - numbers[0] : Number(isName);
  if (!stride || numbers.some((value, index) => value !== numbers[0] + index * stride)) return null;
  const digits = first[2].startsWith("0") ? first[2].length : 1;
  return (step) => first[1] + String(numbers[0] + step * stride).padStart(digits, "0");
}

/**
 * The row after the last of those within this one.
 * @param {number} index
 */
function endOf(index) {
  let end = index + 1;
  while (store.rows[end]?.depth > store.rows[index].depth) end++;
  return end;
}

/**
 * Those that lie within none of the others.
 * @param {number[]} indexes
 */
function outermost(indexes) {
  /** @type {number[]} */
  const found = [];
  for (const index of indexes) if (!found.length || index >= endOf(found[found.length - 1])) found.push(index);
  return found;
}

/** @param {"above" | "below"} side */
export function insertRows(side) {
  const chosen = chosenRows();
  const before = !chosen.length ? Math.max(0, cursor().row) : side === "above" ? chosen[0] : chosen[chosen.length - 1] + 1;
  if (before < store.rows.length) {
    const added = numbersFrom(1, chosen.length || 1).map(() => blankRow(store.rows[before].depth));
    showRows(store.rows.toSpliced(before, 0, ...added));
    save("insert_rows", { before, count: added.length }, { movesRows: true });
  }
  select({ row: before, column: 0 });
}

export function duplicateRows() {
  const chosen = outermost(chosenRows());
  if (!chosen.length) return;
  const [rows, firstCopy] = [[...store.rows], endOf(chosen[0])];
  for (const index of chosen.toReversed()) {
    const copies = store.rows.slice(index, endOf(index)).map((row) => ({ ...row, cells: new Map(row.cells) }));
    rows.splice(endOf(index), 0, ...copies);
  }
  showRows(rows);
  save("duplicate_rows", { rows: chosen }, { movesRows: true });
  select({ row: firstCopy, column: cursor().column });
}

export async function deleteRows() {
  const chosen = outermost(chosenRows());
  if (!chosen.length) return;
  const gone = new Set(chosen.flatMap((index) => numbersFrom(index, endOf(index) - 1)));
  showRows(store.rows.filter((_, index) => !gone.has(index)));
  const saved = save("delete_rows", { rows: chosen }, { movesRows: true });
  select({ row: Math.min(chosen[0], Math.max(0, store.rows.length - 1)), column: cursor().column });
  if ((await saved).ok) offerUndo(`${counted(gone.size, "row")} deleted`, "step");
}

/**
 * Empty cells come last either way, and entries take those within them along. No row passes a total.
 * @param {number} column
 * @param {1 | -1} direction
 */
export function sortRows(column, direction) {
  const { key, header } = store.columns[column];
  const blocks = outermost(numbersFrom(0, store.rows.length - 1)).map((index, place) => ({ place, rows: store.rows.slice(index, endOf(index)) }));
  /** @type {(row: Row) => number} */
  const emptiness = (row) => (row.cells.get(key) ? 0 : isBlank(row) ? 2 : 1);
  let totals = 0;
  const sections = new Map(store.rows.map((row) => [row, row.isTotal ? 2 * totals++ + 1 : 2 * totals]));
  /** @type {(row: Row) => number} */
  const section = (row) => sections.get(row) ?? 0;
  blocks.sort(({ rows: [a] }, { rows: [b] }) => section(a) - section(b) || emptiness(a) - emptiness(b) || direction * compare(a.cells.get(key) ?? "", b.cells.get(key) ?? ""));
  if (blocks.every(({ place }, index) => place === index)) return toast("The rows are in that order already.");
  showRows(blocks.flatMap(({ rows }) => rows));
  save("sort_rows", { order: blocks.map(({ place }) => place), by: header }, { movesRows: true });
  select(cursor(), reach(), false);
}

/**
 * The collator alone would pass over a minus and a decimal point.
 * @type {(a: string, b: string) => number}
 */
function compare(a, b) {
  const difference = Number(a) - Number(b);
  return Number.isNaN(difference) ? collator.compare(a, b) : difference;
}

export async function deleteColumns() {
  const columns = chosenColumns();
  const { ok } = await save("delete_columns", { keys: columns.map(({ key }) => key) });
  if (!ok) return;
  select({ row: cursor().row, column: range().left }, undefined, false);
  offerUndo(`${counted(columns.length, "column")} deleted`, "step");
}
