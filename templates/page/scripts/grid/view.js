// The Cards view: a deck as a spreadsheet, beside the live card.

/** @import { Problem, View } from "../frame/types.js" */
/** @import { Mark, Table } from "./types.js" */
import { complain, dropZone } from "../frame/controls.js";
import { element, showText } from "../frame/dom.js";
import { beforeLeaving } from "../frame/edits.js";
import { ask } from "../frame/server.js";
import { derived, go, redraw, state } from "../frame/state.js";
import { sync } from "../frame/sync.js";
import { sentence } from "../frame/words.js";
import { deckBar, drawBars, limitation, sources, statusBar, toolBar } from "./bars.js";
import { drawDeckSettings } from "./deck_settings.js";
import { isDrafting, setDraft } from "./draft.js";
import { canvas, drawGrid, scroller, showHint, spotAt } from "./grid.js";
import { startKeys } from "./keys.js";
import { currentHandle, drawLiveCard, liveCard, stepTo } from "./live_card.js";
import { takePictures } from "./pictures.js";
import { startPointer } from "./pointer.js";
import { cursor, follow, select } from "./selection.js";
import { address, isSaving, sendHeldEdits, store, take } from "./store.js";
import { drawTyping, finish, focusGrid, isTyping, typingBox } from "./typing.js";

const TABLE_FILE = /\.(csv|tsv|tab|txt|xlsx|xlsm|ods|jsonl?)$/i;
const fault = element("p", { class: "empty", hidden: "" });
let told = ""; // the card that this view last made the chosen one

// The marks are asked for again when the problems change, which they may while the files do not.
const summary = derived((/** @type {Problem[]} */ problems) => problems.map(({ code, cards }) => `${code} ${cards?.length}`).join().slice(-2000) + problems.length);
/** @param {string} name */
const homeOf = (name) => store.table?.decks.find((deck) => deck.name === name || deck.parts.includes(name))?.name ?? name;

/** @type {View} */
export const view = {
  start(root) {
    canvas.append(typingBox);
    root.append(deckBar, element("div", { class: "grid-main" }, toolBar, limitation, fault, scroller, statusBar), liveCard);
    startKeys();
    startPointer();
    startDropping();
    new ResizeObserver(redraw).observe(scroller);
    beforeLeaving(() => {
      if (!document.hidden) finish(); // one may only be fetching a word from another window
      sendHeldEdits();
    });
  },

  needs() {
    const deck = homeOf(state.place.deck || address().deck);
    const wanted = { deck, source: sources.get()[deck] ?? 0 };
    const hasMarks = state.problems.length > 0 && store.columns.length > 0;
    return { table: ["grid/table", wanted], marks: hasMarks && ["grid/marks", { ...address(), of: summary(state.problems) }] };
  },

  /** @param {{table?: Table, marks?: {deck: string, source: number, marks: Mark[]}}} data */
  draw({ table, marks }) {
    const isFirst = !store.table && table;
    take(table, marks?.deck === table?.deck && marks?.source === table?.source ? marks?.marks : undefined);
    if (table) follow(JSON.stringify(address()));
    const refusal = state.refused.table?.[0];
    showText(fault, refusal ? sentence(refusal.message, refusal.file) : table && (table.fault ?? (!table.deck && "This game has no deck yet. Press New deck.")));
    scroller.hidden = !store.columns.length;
    if (!isSaving() && !(isTyping() && isDrafting())) setDraft(null);
    shareCard();
    drawBars();
    drawGrid();
    drawTyping();
    drawLiveCard();
    drawDeckSettings();
    if (isFirst && document.activeElement === document.body) focusGrid();
  },

  claims({ cards = [], file = "", key = [] }) {
    const isInADeck = key[0] === "decks" && key.includes("cards");
    if (isInADeck || (TABLE_FILE.test(file) && !file.startsWith("translations/"))) return 2;
    return cards.length || key[0] === "decks" ? 1 : 0;
  },

  async reveal({ message, line = 0, key = [] }) {
    const found = await ask("grid/place", { message, line, deck: state.place.deck }).catch(complain);
    const deck = found?.deck ?? (key[0] === "decks" ? String(key[1]) : "");
    if (!deck) return;
    sources.note({ [deck]: found?.source ?? 0 });
    if (deck !== homeOf(state.place.deck)) go({ deck, card: "" });
    await sync();
    if (!found?.deck) return;
    // One problem may be on many rows, the cursor's among them.
    const mark = store.marks.get(cursor().row)?.find((mark) => mark.message === message) ?? found;
    select({ row: mark.row, column: store.columns.findIndex(({ key }) => key === mark.key) });
    focusGrid();
  },
};

// The cursor goes to a card that another view chose, and otherwise the other views follow the cursor.
function shareCard() {
  if (isSaving() || isTyping()) return void (told = state.place.card); // rows may move from under the cursor
  if (!store.table || homeOf(state.place.deck || address().deck) !== address().deck) return;
  const chosen = state.place.card;
  const row = chosen && chosen !== told ? store.rows.findLastIndex(({ cards, twin }) => !twin && cards.includes(chosen)) : -1;
  if (row >= 0) {
    stepTo(chosen);
    if (!store.rows[cursor().row]?.cards.includes(chosen)) select({ row, column: cursor().column });
  }
  const card = currentHandle() ?? chosen;
  const deck = state.game?.decks.find(({ cards }) => cards.some(({ handle }) => handle === card));
  told = deck && homeOf(deck.name) === address().deck ? card : chosen;
  if (told !== chosen) go({ card: told });
}

function startDropping() {
  /** @param {DragEvent} event */
  const rowUnder = (event) => (store.rows[spotAt(event).row] && event.clientY > scroller.getBoundingClientRect().top ? spotAt(event) : null);
  scroller.addEventListener("dragover", (event) => {
    const spot = event.dataTransfer?.items.length === 1 ? rowUnder(event) : null;
    showHint(spot && { top: spot.row, bottom: spot.row, left: 0, right: store.columns.length - 1 });
  });
  for (const name of ["dragleave", "drop"]) scroller.addEventListener(name, () => showHint(null));
  dropZone(scroller, (files, event) => {
    finish();
    return takePictures(files, rowUnder(event));
  });
}
