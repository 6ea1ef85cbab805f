// "Deal a hand": a sample from the chosen deck, with the counts that are being tried.

/** @import { Card } from "./types.js" */
import { byId, element, keep, openDialog, setText } from "./dom.js";
import { makePicture } from "./picture.js";
import { adjust, chosenDeck, countOf, currentFigures } from "./state.js";
import { counted, number } from "./words.js";

const MOST_DEALT = 200;
/** @type {string[]} */
let dealt = [];

export function startHand() {
  for (const id of ["deal", "deal-again"]) byId(id).addEventListener("click", deal);
}

function deal() {
  const pile = chosenDeck().cards.flatMap((card) => Array(countOf(card)).fill(card.key));
  const length = Math.min(currentFigures().odds.hand, pile.length, MOST_DEALT);
  dealt = Array.from({ length }, () => pile.splice(Math.floor(Math.random() * pile.length), 1)[0]);
  openDialog("dealt");
  adjust();
}

export function drawHand() {
  if (!byId("dealt").open) return;
  const { keys = [], selector, error } = currentFigures().odds;
  const cards = dealt.flatMap((key) => chosenDeck().cards.find((card) => card.key === key) ?? []);
  const hits = cards.filter((card) => keys.includes(card.key)).length;
  const asked = byId("pick").value ? byId("pick").selectedOptions[0].text : selector;
  const matches = error ? "" : ` ${hits ? number(hits) : "None"} of them ${hits > 1 ? "match" : "matches"} “${asked}”.`;
  setText(byId("dealt-note"), `${counted(cards.length, "card")} from the shuffled deck.${matches}`);
  keep(byId("dealt-cards"), cards, (card, index) => `${index} ${card.key}`, () => {
    const picture = makePicture();
    const node = element("li", {}, picture.node);
    /** @param {Card} card */
    const update = (card) => {
      picture.update(card.front, card.title);
      node.classList.toggle("hit", keys.includes(card.key));
    };
    return { node, update };
  });
}
