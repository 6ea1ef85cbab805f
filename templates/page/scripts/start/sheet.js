// The button that links a deck to a published spreadsheet, and fetches it again. Only a click ever fetches.

import { button, field, formDialog, toast } from "../frame/controls.js";
import { element } from "../frame/dom.js";
import { answerOf, edit } from "../frame/edits.js";
import { ask } from "../frame/server.js";
import { chosenDeck } from "../frame/state.js";
import { counted } from "../frame/words.js";

export const sheetButton = () => button("Google Sheet", openSheet, { icon: "link" });

export const sharingSteps = () =>
  element(
    "ol",
    { class: "steps" },
    element("li", {}, "In Google Sheets, press ", element("b", {}, "Share"), " and choose ", element("b", {}, "Anyone with the link"), "."),
    element("li", {}, "Open the tab that has your cards, and copy the address from the top of the browser."),
  );

export function addressField() {
  const input = element("input", { inputmode: "url", placeholder: "https://docs.google.com/spreadsheets/…", autocomplete: "off", spellcheck: "false" });
  return { input, node: field("The sheet’s address", input) };
}

async function openSheet() {
  const deck = chosenDeck()?.name ?? "";
  /** @type {{address: string, table: string}} */
  const linked = await ask("start/sheet", { deck });
  if (linked.address) offerAgain(deck, linked);
  else offerLink(deck, linked.table);
}

/**
 * @param {string} deck
 * @param {{address: string, table: string}} linked
 */
function offerAgain(deck, { address, table }) {
  const relink = () => {
    shown.close();
    offerLink(deck, table);
  };
  const nodes = [
    element("p", {}, "These cards come from this address. Fetch it only if you know it:"),
    element("p", { class: "address", dir: "ltr" }, address),
    element("p", { class: "quiet" }, `The sheet replaces ${table}, with any changes that you have made here. Undo brings them back.`),
    element("p", {}, button("Link another sheet", relink, { icon: "link" })),
  ];
  const shown = formDialog("Google Sheet", nodes, "Fetch again", () => fetchSheet(deck, address, false));
}

/**
 * @param {string} deck
 * @param {string} table
 */
function offerLink(deck, table) {
  const address = addressField();
  const effect = table ? "The sheet’s rows take the place of this deck’s table." : "The sheet’s rows are added to this deck.";
  const nodes = [sharingSteps(), address.node, element("p", { class: "quiet" }, `${effect} You can undo it.`)];
  formDialog("Link a Google Sheet", nodes, "Fetch it", () => fetchSheet(deck, address.input.value, true));
}

/**
 * @param {string} deck
 * @param {string} address
 * @param {boolean} typed
 */
async function fetchSheet(deck, address, typed) {
  const { rows } = answerOf(await edit("start/fetch_sheet", { deck, address, typed }, { quiet: true }));
  toast(`Fetched ${counted(rows, "row")}`);
}
