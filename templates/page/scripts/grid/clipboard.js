// Copy, cut and paste, in the form that spreadsheet programs use.

import { toast } from "../frame/controls.js";
import { counted } from "../frame/words.js";
import { fillChosen, setCells } from "./actions.js";
import { takePictures } from "./pictures.js";
import { HEADERS, chosenColumns, chosenRows, cursor, range, select } from "./selection.js";
import { isSaving, save, store, textAt } from "./store.js";

/** @param {string} text */
const quoted = (text) => (/[\t\n"]/.test(text) ? `"${text.replaceAll('"', '""')}"` : text);

// A whole table comes with its headers, so that it can be pasted into another deck or a spreadsheet.
export function copiedText() {
  const [columns, rows] = [chosenColumns(), chosenRows()];
  const isWhole = rows.length > 1 && rows.length === store.rows.length && columns.length === store.columns.length;
  const headers = isWhole || cursor().row === HEADERS ? [columns.map(({ header }) => header)] : [];
  const lines = [...headers, ...rows.map((row) => columns.map(({ key }) => textAt(row, key)))];
  return lines.map((cells) => cells.map(quoted).join("\t")).join("\n") + (lines.length > 1 ? "\n" : "");
}

/** @param {ClipboardEvent} event */
export function onCopy(event) {
  event.preventDefault();
  event.clipboardData?.setData("text/plain", copiedText());
  if (event.type === "cut") fillChosen("");
}

/** @param {ClipboardEvent} event */
export function onPaste(event) {
  event.preventDefault();
  // A spreadsheet program also offers a picture of the cells.
  const [text, files] = [event.clipboardData?.getData("text/plain"), [...(event.clipboardData?.files ?? [])]];
  if (files.length && (!text || files.some((file) => text.includes(file.name)))) takePictures(files, cursor());
  else if (text) pasteText(text);
}

export async function pasteFromMenu() {
  const text = await navigator.clipboard?.readText?.().catch(() => null);
  if (text) pasteText(text);
  else toast("Press Ctrl+V to paste, or Command+V on a Mac.");
}

/** @param {string} text */
async function pasteText(text) {
  const { top, bottom, left, right } = range();
  const [row, from] = [Math.max(0, top), cursor()];
  const keys = store.columns.slice(left).map(({ key }) => key);
  const one = text.replace(/\r?\n$/, "");
  if (!/[\t\r\n"]/.test(one)) return top === bottom && left === right ? setCells([[row, keys[0], one.trim()]]) : fillChosen(one.trim());
  const { ok, answer } = await save("paste", { text, row, keys, height: bottom - top + 1, width: right - left + 1 }, { typed: text });
  if (!ok) return;
  if (answer.took_headers) toast(`Pasted ${counted(answer.rows, "row")}, each value under its own header.`);
  const hasMoved = cursor().row !== from.row || cursor().column !== from.column;
  const columns = store.columns.flatMap(({ key }, index) => (answer.keys.includes(key) ? [index] : []));
  if (!hasMoved && !isSaving() && columns.length) select({ row, column: columns[0] }, { row: row + answer.rows - 1, column: Math.max(...columns) }, false);
}
