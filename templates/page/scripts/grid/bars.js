// The strips above and below the grid: the decks, the tools, and where the cards are kept.

import { button, menuButton } from "../frame/controls.js";
import { element, keep, setAttribute, setOptions, setText, showText } from "../frame/dom.js";
import { go, remembered, state } from "../frame/state.js";
import { counted, deckTitle, number, sentence } from "../frame/words.js";
import { enter } from "../start/entering.js";
import { sheetButton } from "../start/sheet.js";
import { editColumn } from "./column_dialog.js";
import { addDeck, editGame } from "./deck_dialogs.js";
import { editDeck } from "./deck_settings.js";
import { columnItems, rowItems } from "./menus.js";
import { addPictures } from "./pictures.js";
import { setWords } from "./rows.js";
import { chosenRows, cursor, select } from "./selection.js";
import { address, columnFor, copyWords, makeCopy, store, thing } from "./store.js";
import { begin, finish } from "./typing.js";

const FED_BY_OTHERS = "This deck's cards are rows of other decks, which send them here in their column \"deck\".";

export const sources = remembered("grid-sources", /** @type {Record<string, number>} */ ({})); // by deck

const tabs = element("div", { class: "grid-tabs", role: "group", "aria-label": "Decks" });
const settings = button("Size and back", () => void editDeck(), { icon: "sliders-horizontal", kind: "plain" });
export const deckBar = element(
  "div",
  { class: "toolbar grid-decks" },
  tabs,
  button("New deck", () => void addDeck(), { icon: "plus", kind: "plain" }),
  element("span", { class: "spacer" }),
  settings,
  button("About the game", editGame, { icon: "info", kind: "plain" }),
);

const adding = button("Add card", addCard, { icon: "plus", kind: "primary" });
// A narrow window has these in a menu.
const extras = [button("Add column", () => void editColumn(), { icon: "columns" }), button("Add pictures", addPictures, { icon: "image" }), sheetButton()];
const more = menuButton("More", () => extras.map((extra, index) => ({ label: extra.textContent ?? "", icon: ["columns", "image", "link"][index], run: () => extra.click() })), { icon: "dots-three", iconOnly: true });
for (const extra of extras) extra.classList.add("grid-extra");
more.classList.add("grid-extras");
export const toolBar = element(
  "div",
  { class: "toolbar grid-toolbar" },
  adding,
  ...extras.slice(0, -1),
  menuButton("Row", rowItems, { kind: "plain" }),
  menuButton("Column", columnItems, { kind: "plain" }),
  element("span", { class: "spacer" }),
  ...extras.slice(-1),
  more,
);

const [reason, copying] = [element("span"), button("Work on a copy", makeCopy)];
const opening = button("Open the copy", () => void enter("start/open_game", { path: store.table?.successor?.path }, { tab: "grid" }));
export const limitation = element("div", { class: "notice grid-limitation", hidden: "" }, reason, copying, opening);

const source = element("select", { "aria-label": "Which of the deck's files" });
source.addEventListener("change", () => sources.set({ [address().deck]: source.selectedIndex }));
const [tally, kept] = [element("span"), element("span", { class: "grid-kept" })];
const hint = element("span", { class: "grid-tip" }, "Paste from a spreadsheet, or drop pictures on the rows");
const setHere = element("span", { class: "grid-kept" });
const wayOut = element("span", { class: "grid-tip keys" }, "Esc, then Tab, leaves the table");
export const statusBar = element("div", { class: "grid-status" }, tally, kept, source, setHere, element("span", { class: "spacer" }), hint, wayOut);

function addCard() {
  finish();
  const name = columnFor("name");
  select({ row: store.rows.length, column: name ? store.columns.indexOf(name) : 0 });
  begin(false);
}

/** @param {{name: string}} deck */
function makeTab({ name }) {
  const total = element("small");
  const onclick = () => name === address().deck || go({ deck: name, card: "" });
  const node = element("button", { onclick, ondblclick: () => name === address().deck && editDeck() }, element("span", { dir: "auto" }, deckTitle(name)), total);
  /** @param {{total: number}} deck */
  const update = (deck) => {
    setText(total, number(deck.total));
    setAttribute(node, "aria-pressed", name === address().deck);
  };
  return { node, update };
}

function notice() {
  const { limitation: limit = "", workbook, successor, unused } = store.table ?? {};
  if (successor) return `These may be old cards. A game beside this file goes on with ${successor.copy}, and changes made there are not here.`;
  if (unused) return `${unused} has been saved, but the game does not use it. To bring its changes here, copy its cells and paste them over these.`;
  if (workbook) return `Cells marked = are formulas. To change them or what they use, or to sort, open ${workbook} in your spreadsheet program. This page follows when you save.`;
  return limit && sentence(limit);
}

export function drawBars() {
  const { decks = [], sources: titles = [], kind, limitation: why = "", settings: known, workbook, successor } = store.table ?? {};
  keep(tabs, decks, ({ name }) => name, makeTab);
  setText(/** @type {Element} */ (adding.lastElementChild), `Add ${thing()}`);
  settings.disabled = !known;
  toolBar.inert = !store.columns.length;
  const total = decks.find(({ name }) => name === address().deck)?.total ?? 0;
  const isFedByOthers = kind === "entries" && titles.length === 1 && total > 0 && !store.rows.length;
  const words = isFedByOthers ? FED_BY_OTHERS : notice();
  limitation.hidden = !words;
  setText(reason, words);
  setText(/** @type {Element} */ (copying.firstElementChild), copyWords().verb);
  copying.hidden = !(why || workbook) || kind === "list" || Boolean(successor);
  opening.hidden = !successor;
  source.hidden = titles.length < 2;
  setOptions(source, titles.map((title, index) => [String(index), title]), String(address().source));
  const verb = why || state.game?.bundled ? "From" : "Saved in";
  showText(kept, titles.length > 0 && `${verb} ${titles.length === 1 ? titles[0] : ""}`);
  const set = (store.rows[cursor().row]?.set ?? []).map(setWords).join(" ");
  showText(setHere, set);
  setAttribute(setHere, "title", set);
  hint.hidden = Boolean(set);
  const chosen = chosenRows().length;
  setText(tally, !store.table ? "" : chosen > 1 ? `${counted(chosen, "row")} selected` : `${counted(total, thing())} to print`);
}
