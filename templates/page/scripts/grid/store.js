// The rows that are shown: the server's, with this window's edits made at once while they are being saved.

/** @import { Cell, Column, Mark, Row, SentRow, Table } from "./types.js" */
/** @import { Outcome } from "../frame/edits.js" */
import { groupedBy } from "../frame/basics.js";
import { confirmed, toast } from "../frame/controls.js";
import { edit, seenNow } from "../frame/edits.js";
import { redraw } from "../frame/state.js";
import { sentence } from "../frame/words.js";

export const store = {
  /** @type {Table | undefined} */
  table: undefined,
  /** @type {Column[]} */
  columns: [],
  /** @type {Row[]} */
  rows: [],
  /** @type {Map<number, Mark[]>} */
  marks: new Map(),
  seen: seenNow(), // the files as they were when the rows were taken
};

const NEEDS_COPY = "needs-csv-copy";
const LOST_FORMULAS = "It has the present results in place of the formulas, so nothing is calculated any more. ";
const PIECE_WORDS = /\b(token|tile|chip|marker|counter|coin|disc|standee|mat)s?\b/i;
/** @type {Mark[] | undefined} */
let marksSent;
let isAhead = false; // of the last answer
let unsaved = 0;
/** @type {((isInPlace: boolean) => void)[] | null} */
let held = null; // the edits that wait to learn whether rows have moved as they are shown

export const address = () => ({ deck: store.table?.deck ?? "", source: store.table?.source ?? 0 });
export const thing = () => (store.table?.settings?.pieces ? pieceWord() : "card");
const pieceWord = () => PIECE_WORDS.exec(address().deck)?.[1].toLowerCase() ?? (store.table?.settings?.shape === "hexagon" ? "tile" : "token");
export const isSaving = () => unsaved > 0;
/** @type {(row: number, key: string) => string} */
export const textAt = (row, key) => store.rows[row]?.cells.get(key) ?? "";
/** @param {string} use */
export const columnFor = (use) => store.columns.find((column) => column.use === use);
/** @param {number} row */
export const nameAt = (row) => textAt(row, columnFor("name")?.key ?? "");
/** @param {Row} row */
export const isBlank = (row) => ![...row.cells.values()].some(Boolean);
/** @returns {Row} */
export const blankRow = (depth = 0) => ({ number: 0, cells: new Map(), cards: [], twin: 0, depth, lists: [], inherited: new Map(), isTotal: false, formulas: [], set: [] });

/**
 * An answer is passed over while edits are on their way, since it may lack them.
 * @param {Table | undefined} table
 * @param {Mark[] | undefined} marks
 */
export function take(table, marks) {
  const isOther = table?.deck !== store.table?.deck || table?.source !== store.table?.source;
  if (unsaved && !isOther) return;
  if (table !== store.table || isAhead) {
    const columns = table?.columns ?? [];
    store.columns = table?.kind === "entries" && !isOther ? inShownOrder(columns) : columns;
    store.rows = (table?.rows ?? []).map((row) => byKeys(row, columns));
    store.seen = seenNow();
  }
  if (marks !== marksSent || isAhead) store.marks = groupedBy(marks ?? [], ({ row }) => row);
  [store.table, marksSent, isAhead] = [table, marks, false];
}

/**
 * Entries have no order of columns, so typing could otherwise move one.
 * @param {Column[]} columns
 */
function inShownOrder(columns) {
  const before = store.columns.map((column) => column.key);
  const known = columns.filter((column) => before.includes(column.key)).sort((a, b) => before.indexOf(a.key) - before.indexOf(b.key));
  return [...known, ...columns.filter((column) => !known.includes(column))];
}

/**
 * @param {SentRow} row
 * @param {Column[]} columns
 * @returns {Row}
 */
function byKeys({ number, cells, cards, twin = 0, depth = 0, lists = [], inherited = [], isTotal = false, formulas = [], set = [] }, columns) {
  return {
    ...{ number, cards, twin, depth, isTotal },
    cells: new Map(cells.map((text, index) => [columns[index].key, text])),
    lists: lists.map((index) => columns[index].key),
    formulas: formulas.map((index) => columns[index].key),
    set: set.map(([index, field, text, selector]) => ({ key: columns[index]?.key ?? "", field, text, selector })),
    inherited: new Map(inherited.map(([index, text]) => [columns[index].key, text])),
  };
}

/** @param {Cell[]} cells */
export function showCells(cells) {
  for (const [row, key, text] of cells) {
    while (store.rows.length <= row) store.rows.push(blankRow());
    store.rows[row].cells.set(key, text);
  }
}

/** @param {Row[]} rows */
export function showRows(rows) {
  [store.rows, store.marks] = [rows, new Map()];
}

/**
 * Saves an edit to the rows that are shown. Whoever calls it has already made the edit to them, if that is quick.
 * @param {string} call
 * @param {object} sent
 * @param {{movesRows?: boolean, typed?: string, files?: File[], since?: ReturnType<typeof seenNow>, quiet?: boolean, first?: () => Promise<void>}} [more]
 * @returns {Promise<Outcome>}
 */
export async function save(call, sent, more = {}) {
  const [whole, since] = [{ ...address(), ...sent }, more.since ?? store.seen];
  [unsaved, isAhead] = [unsaved + 1, true];
  /** @type {Outcome} */
  const outcome = await new Promise((resolve) => {
    /** @param {boolean} isInPlace */
    const send = (isInPlace) => {
      if (!isInPlace) return resolve(dropped(more.typed));
      if (held) return void held.push(send);
      const own = (held = more.movesRows ? [] : null);
      edit(`grid/${call}`, whole, { ...more, since, quiet: more.quiet || [NEEDS_COPY] }).then((done) => {
        if (own && own === held) release(done.ok);
        resolve(done);
      });
    };
    send(true);
  });
  unsaved--;
  redraw();
  return outcome.code === NEEDS_COPY && (await offerCopy(outcome.message ?? "", more.typed)) ? save(call, whole, { ...more, since: undefined }) : outcome;
}

/** @param {boolean} isInPlace */
function release(isInPlace) {
  const waiting = held ?? [];
  held = null;
  for (const send of waiting) send(isInPlace);
}

// Before undo, which must come after them.
export function sendHeldEdits() {
  while (held) release(true);
}

/** @param {string} [typed] */
function dropped(typed) {
  if (typed) toast(`Not saved, since the rows did not move: ${typed}`, { level: "error" });
  return { ok: false, code: "no-row" };
}

/** @type {Promise<boolean> | null} */
let offer = null;

/**
 * Edits that are refused together share one question.
 * @param {string} reason
 * @param {string} [typed]
 */
async function offerCopy(reason, typed) {
  const { title, verb, outcome } = copyWords();
  offer ??= confirmed(title, `${sentence(reason)} ${outcome}`, verb)
    .then((isWanted) => isWanted && makeCopy())
    .finally(() => (offer = null));
  const isMade = await offer;
  if (!isMade && typed) toast(`Not saved: ${typed}`, { level: "error" });
  return isMade;
}

export const copyWords = () =>
  store.table?.kind === "folder"
    ? { title: "List the cards in a table?", verb: "List them in a table", outcome: "In a table you can change everything. The pictures stay where they are." }
    : { title: "Work on a copy?", verb: "Work on a copy", outcome: `The copy is a plain table (CSV), in which you can change everything. ${store.table?.workbook ? LOST_FORMULAS : ""}The game then uses it, and the original stays as it is.` };

export async function makeCopy() {
  const { ok, answer } = await edit("grid/copy_as_csv", address());
  if (ok) toast(`The game now takes these cards from ${answer.file}.`, { seconds: 8 });
  return ok;
}
