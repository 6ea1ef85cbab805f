// The elements of the grid's rows. A row keeps its elements while it is in sight.

/** @import { Column, Mark, Row } from "./types.js" */
import { icon } from "../frame/controls.js";
import { element, keep, setAttribute, setText } from "../frame/dom.js";
import { state, worstOf } from "../frame/state.js";
import { counted, fileName, sentence } from "../frame/words.js";
import { iconsIn, libraryIcon, marked } from "./cell_text.js";
import { HEADERS, cursor, range } from "./selection.js";
import { blankRow, isBlank, store, thing } from "./store.js";
import { PICTURE_ROLES, useWords, withoutCrop } from "./uses.js";

const NEXT_ROW = blankRow();

/** @type {(row: number, column: number) => string} */
export const cellId = (row, column) => `grid-cell-${row}-${column}`;
/** @param {Column} column */
export const headerOf = ({ header }) => header || "No header";
/** @param {number} index */
export const numberOf = (index) => (store.rows[0]?.number || (store.table?.kind === "table" ? 2 : 1)) + index;
/** @param {Row["set"][number]} value */
export const setWords = ({ field, text, selector }) => `The game sets ${field} to “${text}” for ${selector}.`;
/** @param {Mark[]} marks */
const wordsOf = (marks) => marks.map(({ message }) => sentence(message)).join("\n");
/** @param {Mark[]} marks */
const levelAmong = (marks) => worstOf(marks) ?? "";

export function makeHeaders() {
  const first = element("span", { "aria-hidden": "true" });
  const corner = element("div", { role: "columnheader", class: "grid-number", "data-row": HEADERS }, element("span", { class: "unseen" }, "Row"), first);
  const cells = element("div", { class: "grid-cells", role: "none" });
  const add = element("span", { class: "grid-add", "aria-hidden": "true", title: "Add a column" }, icon("plus"));
  const node = element("div", { role: "row", class: "grid-row grid-headers", "aria-rowindex": 1 }, corner, cells, add);

  function update() {
    setText(first, numberOf(HEADERS) || "");
    keep(cells, store.columns, (_, index) => index, makeHeader);
  }

  return { node, cells, update };
}

function makeHeader() {
  const [title, use] = [element("b", { dir: "auto" }), element("small")];
  const more = element("span", { class: "grid-more", "aria-hidden": "true", title: "Sort, rename and more" }, icon("caret-down"));
  const node = element("div", { role: "columnheader", "data-row": HEADERS, "aria-haspopup": "menu" }, title, use, more, element("span", { class: "grid-edge" }));
  /** @type {(column: Column, index: number) => void} */
  const update = (column, index) => {
    const { left, right } = range();
    setText(title, headerOf(column));
    const words = column.use === "other" && (column.fixed || !store.table?.settings?.themed) ? "" : useWords(column.use);
    setText(use, words.toLowerCase() === column.header.toLowerCase() ? "" : words);
    setAttribute(node, "id", cellId(HEADERS, index));
    setAttribute(node, "data-column", index);
    node.classList.toggle("reached", left <= index && index <= right);
  };
  return { node, update };
}

/** @param {number} index */
export function makeRow(index) {
  const [number, sign] = [element("span"), element("i", { class: "grid-sign", role: "img" })];
  const head = element("div", { role: "rowheader", class: "grid-number", "data-row": index }, sign, number);
  const cells = element("div", { class: "grid-cells", role: "none" });
  const node = element("div", { role: "row", class: "grid-row", "aria-rowindex": index + 2 }, head, cells);
  node.style.setProperty("--row", String(index));

  function update() {
    const [row, marks, { top, bottom }] = [store.rows[index], store.marks.get(index) ?? [], range()];
    setText(number, row ? numberOf(index) : "+");
    sign.hidden = !marks.length;
    setAttribute(sign, "class", `grid-sign ${levelAmong(marks)}`);
    setAttribute(sign, "aria-label", wordsOf(marks));
    setAttribute(head, "title", wordsOf(marks));
    head.classList.toggle("reached", top <= index && index <= bottom);
    node.classList.toggle("current", cursor().row === index);
    node.classList.toggle("idle", Boolean(row?.number && !row.cards.length && !marks.length && !isBlank(row) && state.readable));
    keep(cells, store.columns, (_, column) => column, () => makeCell(index));
  }

  return { node, update };
}

/** @param {number} index */
function makeCell(index) {
  const node = element("div", { role: "gridcell", "data-row": index });
  let shown = "";

  /** @type {(column: Column, position: number) => void} */
  function update(column, position) {
    const [row, { top, bottom, left, right }] = [store.rows[index] ?? NEXT_ROW, range()];
    const marks = (store.marks.get(index) ?? []).filter(({ key }) => key === column.key);
    const content = contentOf(row, column, position, store.rows[index + 1]?.depth > row.depth);
    setAttribute(node, "aria-selected", top <= index && index <= bottom && left <= position && position <= right);
    const wanted = JSON.stringify([content, marks]);
    if (wanted === shown) return;
    shown = wanted;
    Object.assign(node, { id: cellId(index, position), className: levelAmong(marks), title: wordsOf(marks) || content.tip });
    node.dataset.column = String(position);
    node.style.setProperty("--depth", String(content.depth));
    setAttribute(node, "aria-invalid", marks.some(({ level }) => level !== "note"));
    node.replaceChildren(...partsOf(content));
  }

  return { node, update };
}

/**
 * @param {Row} row
 * @param {Column} column
 * @param {number} position
 * @param {boolean} isGroup
 */
function contentOf(row, { key, use, fixed }, position, isGroup) {
  const own = row.cells.get(key) ?? "";
  const isPooled = fixed && store.table?.kind === "table"; // there, an empty count is none
  const isOne = use === "count" && row.cards.length > 0 && !isGroup && !isPooled;
  const prompt = row === NEXT_ROW ? `Type a new ${thing()}…` : isGroup ? "Group" : "";
  const usual = !position && prompt ? prompt : isOne ? "1" : "";
  const text = own || (row.inherited.get(key) ?? usual);
  const isPicture = PICTURE_ROLES.includes(use) && Boolean(text) && row !== NEXT_ROW;
  const isFormula = row.formulas.includes(key);
  const set = row.set.filter((value) => value.key === key).map(setWords).join(" ");
  const origin = isFormula ? "A formula. Change it in the workbook." : set;
  const inheritance = !own && row.inherited.has(key) ? "From its group. Type here to give it its own." : "";
  const mayBeCutShort = text.length > 30 || isPicture;
  return {
    badge: set ? "set" : isFormula ? "=" : "",
    icon: isPicture ? text : "",
    icons: iconsIn(text),
    text: isPicture && !row.lists.includes(key) ? fileName(withoutCrop(text)) : text,
    isOwn: Boolean(own),
    isList: row.lists.includes(key),
    sign: !isPicture ? "" : text !== withoutCrop(text) ? "crop" : "image",
    swatch: use === "color" ? (state.game?.swatches[text] ?? "") : "",
    depth: position ? 0 : row.depth,
    makes: !position && row.cards.length > 1 ? row.cards.length : 0,
    tip: origin || inheritance || (mayBeCutShort ? text : ""),
  };
}

/** @param {ReturnType<typeof contentOf>} content */
function partsOf({ text, isOwn, isList, icon: name, sign, swatch, makes, badge }) {
  const dot = swatch && !isList ? element("i", { class: "grid-swatch" }) : null;
  dot?.style.setProperty("background", swatch);
  return [
    ...(sign ? [libraryIcon(name, "") ?? icon(sign)] : []),
    ...(dot ? [dot] : []),
    element("span", { class: `grid-text ${isOwn ? "" : "implied"}`, dir: "auto" }, ...(isList ? [element("em", {}, "each of ")] : []), ...marked(text)),
    ...(badge ? [element("span", { class: "chip" }, badge)] : []),
    ...(makes ? [element("span", { class: "chip" }, counted(makes, "design"))] : []),
  ];
}
