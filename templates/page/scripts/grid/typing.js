// One text field has the focus whenever the grid does. It lies unseen over the cursor's cell, and typing shows it:
// so the first keystroke is never lost, and dead keys, input methods and the clipboard work as anywhere else.

/** @import { Spot } from "./types.js" */
import { button } from "../frame/controls.js";
import { element, setAttribute } from "../frame/dom.js";
import { redraw } from "../frame/state.js";
import { setCells } from "./actions.js";
import { setDraft, stopDrafting } from "./draft.js";
import { boxAround, frame, scrollTo, scroller } from "./grid.js";
import { currentHandle } from "./live_card.js";
import { pickIcon } from "./pickers.js";
import { cellId, headerOf, numberOf } from "./rows.js";
import { HEADERS, cursor, cursorColumn, select } from "./selection.js";
import { address, store, textAt } from "./store.js";
import { isProse } from "./uses.js";

const HELP = "Arrows move, typing replaces, F2 edits, and Shift+F10 opens the menu. Escape, then Tab, leaves the grid.";
const isTouch = () => matchMedia("(pointer: coarse)").matches;

export const field = element("textarea", { id: "grid-field", rows: 1, dir: "auto", autocomplete: "off", "aria-controls": "grid-table", "aria-describedby": "grid-help" });
const iconTool = button("Icon", insertIcon, { icon: "smiley", kind: "plain" });
const tools = element(
  "div",
  { class: "grid-tools", onmousedown: (event) => event.preventDefault() },
  button("Bold", () => wrap("**"), { icon: "text-bolder", iconOnly: true, kind: "plain" }),
  button("Italic", () => wrap("*"), { icon: "text-italic", iconOnly: true, kind: "plain" }),
  iconTool,
  button("New line", () => insert("\n"), { icon: "key-return", kind: "plain" }),
);
tools.lastElementChild?.setAttribute("title", "Shift+Enter");
export const typingBox = element("div", { class: "grid-typing" }, field, tools, element("span", { id: "grid-help", hidden: "" }, HELP));

/** @type {{row: number, key: string, place: ReturnType<typeof address>, since: typeof store.seen, before: string, replaces: boolean} | null} */
let typing = null;

/** @param {number} row */
const spelt = (row) => JSON.stringify([...(store.rows[row]?.cells ?? [])]);

export const isTyping = () => typing !== null;
// Then the arrows leave the cell, as in a spreadsheet. After F2 or a click they move within it.
export const isReplacing = () => Boolean(typing?.replaces);
export const focusGrid = () => field.focus({ preventScroll: true });

field.addEventListener("compositionstart", () => typing ?? begin(true));
field.addEventListener("input", () => {
  if (!typing) begin(true);
  if (typing) changed();
});
field.addEventListener("pointerdown", () => typing && (typing.replaces = false));
field.addEventListener("blur", () => document.hasFocus() && finish());

/** @param {boolean} replaces Whether the field holds what was just typed. */
export function begin(replaces) {
  const { row } = cursor();
  if (row === HEADERS || !store.columns.length) return drawTyping();
  const { key, use } = cursorColumn();
  if (!replaces && isTouch()) field.blur(); // or the keyboard would stay down
  typing = { row, key, place: address(), since: store.seen, before: spelt(row), replaces };
  if (!replaces) field.value = textAt(row, key);
  tools.hidden = !isProse(use) || (use === "other" && textAt(row, key).length < 24);
  iconTool.hidden = !store.table?.settings?.icons;
  scrollTo(cursor());
  drawTyping();
  if (replaces) return;
  focusGrid();
  field.setSelectionRange(field.value.length, field.value.length);
}

// Saves what was typed.
export function finish() {
  if (!typing) return;
  const [{ row, key, place, since, before }, text] = [typing, field.value.trim()];
  typing = null;
  stopDrafting();
  const isStillShown = JSON.stringify(place) === JSON.stringify(address());
  const isUntouched = before === spelt(row); // so that a change to other rows meanwhile is no conflict
  if (isStillShown) setCells([[row, key, text]], { typed: text, since: isUntouched ? store.seen : since });
  redraw();
}

export function cancel() {
  typing = null;
  redraw();
}

export function drawTyping() {
  if (!store.columns.length || !scroller.clientHeight) return;
  const { row, column } = cursor();
  frame(typingBox, boxAround({ row, column }));
  typingBox.classList.toggle("open", isTyping());
  setAttribute(field, "aria-label", `${headerOf(cursorColumn())}, ${row === HEADERS ? "header" : `row ${numberOf(row)}`}`);
  setAttribute(field, "inputmode", typing ? "text" : "none");
  setAttribute(field, "data-undo", typing ? "own" : "game");
  setAttribute(field, "spellcheck", isTyping());
  if (typing) {
    field.removeAttribute("aria-activedescendant");
    return fit();
  }
  setAttribute(field, "aria-activedescendant", cellId(row, column));
  // Some browsers copy only what is selected. On a phone, a selection would show its handles.
  const resting = isTouch() ? "" : textAt(row, cursorColumn().key) || " ";
  if (field.value !== resting) field.value = resting;
  field.setSelectionRange(0, resting.length);
}

function changed() {
  const [card, { field: name }] = [currentHandle(), cursorColumn()];
  const row = typing && store.rows[typing.row];
  if (row && card && name && !row.lists.includes(cursorColumn().key)) setDraft({ card, field: name, text: field.value.trim() });
  fit();
}

function fit() {
  field.style.setProperty("height", "0");
  field.style.setProperty("height", `${field.scrollHeight + 4}px`);
}

/** @param {string} text */
export function insert(text) {
  field.setRangeText(text, field.selectionStart, field.selectionEnd, "end");
  changed();
}

/**
 * With nothing selected, it takes the word at the caret.
 * @param {string} sign
 */
export function wrap(sign) {
  const { value, selectionStart, selectionEnd } = field;
  const isCaret = selectionStart === selectionEnd;
  const start = selectionStart - (isCaret ? (/[\p{L}\p{N}]*$/u.exec(value.slice(0, selectionStart))?.[0].length ?? 0) : 0);
  const word = isCaret ? (/^[\p{L}\p{N}]*/u.exec(value.slice(start))?.[0] ?? "") : value.slice(start, selectionEnd).trimEnd();
  const isWrapped = value.slice(0, start).endsWith(sign) && value.startsWith(sign, start + word.length) && (sign === "**" || !value.slice(0, start).endsWith("**"));
  if (isWrapped) field.setRangeText(word, start - sign.length, start + word.length + sign.length);
  else field.setRangeText(sign + word + sign, start, start + word.length);
  const inside = start + (isWrapped ? -sign.length : sign.length);
  field.setSelectionRange(inside, inside + word.length);
  changed();
}

async function insertIcon() {
  /** @type {Spot} */
  const spot = cursor();
  const { value, selectionStart, selectionEnd } = field;
  finish();
  const name = await pickIcon();
  select(spot);
  begin(false);
  field.value = value;
  field.setSelectionRange(selectionStart, selectionEnd);
  if (name) insert(`[${name}]`);
}
