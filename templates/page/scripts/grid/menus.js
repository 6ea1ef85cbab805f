// The menus of cells, rows and columns.

/** @import { Item } from "../frame/menus.js" */
import { showMenu } from "../frame/controls.js";
import { counted } from "../frame/words.js";
import { deleteColumns, deleteRows, duplicateRows, fillChosen, fillDown, insertRows, sortRows } from "./actions.js";
import { copiedText, pasteFromMenu } from "./clipboard.js";
import { editColumn } from "./column_dialog.js";
import { cellId } from "./rows.js";
import { HEADERS, chosenColumns, chosenRows, cursor, cursorColumn, range } from "./selection.js";
import { store } from "./store.js";
import { focusGrid } from "./typing.js";

/** @typedef {Element | {x: number, y: number}} Anchor */

/**
 * The keyboard goes back to the grid, from whichever button opened the menu.
 * @param {Item[]} items
 * @returns {Item[]}
 */
const inGrid = (items) => items.map((item) => item && { ...item, run: () => (focusGrid(), item.run?.()) });

export function rowItems() {
  const count = chosenRows().length;
  const rows = count > 1 ? counted(count, "row") : "row";
  return inGrid([
    { label: `Insert ${rows} above`, icon: "arrow-line-up", run: () => insertRows("above"), disabled: !count },
    { label: `Insert ${rows} below`, icon: "arrow-line-down", run: () => insertRows("below"), disabled: !count },
    { label: `Duplicate ${rows}`, icon: "copy", run: duplicateRows, disabled: !count },
    { label: "Fill down (Ctrl+D)", icon: "arrow-down", run: fillDown, disabled: range().bottom < 1 },
    null,
    { label: `Delete ${rows}`, icon: "trash", run: deleteRows, danger: true, disabled: !count },
  ]);
}

export function columnItems() {
  const [column, index, chosen] = [cursorColumn(), cursor().column, chosenColumns()];
  const hasOrder = store.table?.kind === "table";
  const inserting = [
    { label: "Insert column left", icon: "arrow-line-left", run: () => editColumn(undefined, column.key) },
    { label: "Insert column right", icon: "arrow-line-right", run: () => editColumn(undefined, store.columns[index + 1]?.key) },
  ];
  const deleting = chosen.length > 1 ? counted(chosen.length, "column") : "column";
  return inGrid([
    { label: "Rename, or change its use…", icon: "pencil-simple", run: () => editColumn(column), disabled: column.fixed && !hasOrder },
    null,
    { label: "Sort A to Z", icon: "sort-ascending", run: () => sortRows(index, 1) },
    { label: "Sort Z to A", icon: "sort-descending", run: () => sortRows(index, -1) },
    null,
    ...(hasOrder ? inserting : [{ label: "Add column", icon: "plus", run: () => editColumn() }]),
    { label: `Delete ${deleting}`, icon: "trash", run: deleteColumns, danger: true, disabled: chosen.some(({ fixed }) => fixed && !hasOrder) },
  ]);
}

function clipboardItems() {
  const copy = () => navigator.clipboard.writeText(copiedText());
  return inGrid([
    { label: "Cut", icon: "scissors", run: () => copy().then(() => fillChosen("")) },
    { label: "Copy", icon: "copy-simple", run: copy },
    { label: "Paste", icon: "clipboard-text", run: pasteFromMenu },
  ]);
}

/** @param {Anchor} [anchor] */
export function showCellMenu(anchor) {
  const { row, column } = cursor();
  const at = anchor ?? document.getElementById(cellId(row, column));
  if (at) showMenu(row === HEADERS ? columnItems() : [...clipboardItems(), null, ...rowItems()], at);
}

/** @param {Anchor} anchor */
export const showColumnMenu = (anchor) => showMenu(columnItems(), anchor);
