// "Deal a hand": a sample from the deck that the odds are about, with the counts that are being tried.

/** @import { Card } from "../frame/types.js" */
import { element, keep, setAttribute, setText } from "../frame/dom.js";
import { makePicture } from "../frame/picture.js";
import { redraw } from "../frame/state.js";
import { counted, number } from "../frame/words.js";
import { countOf } from "./counts.js";
import { picksOf } from "./odds.js";
import { askedDeck, byId, figures } from "./state.js";

const MOST_DEALT = 200;

/**
 * The shuffle is a random rank for each copy, so the hand follows the deck when that changes.
 * @type {Map<string, number>}
 */
const ranks = new Map();

export function startHand() {
  for (const id of ["deal", "deal-again"]) {
    byId(id).addEventListener("click", () => {
      ranks.clear();
      if (!byId("dealt").open) byId("dealt").showModal();
      redraw();
    });
  }
}

/** @param {number} size */
function dealt(size) {
  const pile = askedDeck().cards.flatMap((card) => Array.from({ length: countOf(card) }, (_, copy) => ({ card, id: `${copy} ${card.key}` })));
  for (const { id } of pile) if (!ranks.has(id)) ranks.set(id, Math.random());
  return pile.sort((one, other) => Number(ranks.get(one.id)) - Number(ranks.get(other.id))).slice(0, Math.min(size, MOST_DEALT));
}

export function drawHand() {
  if (!byId("dealt").open) return;
  const odds = figures()?.odds;
  if (!odds) return byId("dealt").close();
  const hand = dealt(odds.hand).map((copy) => ({ ...copy, isHit: Boolean(odds.handles?.includes(copy.card.handle)) }));
  const hits = hand.filter((copy) => copy.isHit).length;
  const asked = picksOf(odds).flatMap((group) => group.picks).find(([selector]) => selector === odds.selector)?.[1] ?? odds.selector;
  const matches = odds.error ? "" : ` ${hits ? number(hits) : "None"} of them ${hits > 1 ? "match" : "matches"} “${asked}”.`;
  setText(byId("dealt-note"), `${counted(hand.length, "card")} from the shuffled deck.${matches}`);
  keep(byId("dealt-cards"), hand, (copy) => copy.id, makeDealt);
}

function makeDealt() {
  const picture = makePicture();
  const node = element("li", {}, picture.node);

  /** @param {{card: Card, isHit: boolean}} copy */
  function update({ card, isHit }) {
    setAttribute(node, "data-card", card.handle);
    picture.update(card.front, card.title);
    node.classList.toggle("hit", isHit);
  }

  return { node, update };
}
