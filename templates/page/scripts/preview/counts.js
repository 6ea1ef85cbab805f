// The counts that are being tried. Each stands in for one count of the game's own, so a new count in the files wins.

/** @import { Card } from "../frame/types.js" */
import { tried } from "./state.js";

export const MOST_COPIES = 9999;

/**
 * A group's minus can take it below 0, so that the plus which follows gives back the same deck.
 * @param {Card} card
 */
const kept = (card) => tried.get().counts[card.key]?.[card.count] ?? card.count;

/** @param {Card} card */
export const countOf = (card) => Math.max(0, kept(card));
/** @param {Card[]} cards */
export const totalOf = (cards) => cards.reduce((sum, card) => sum + countOf(card), 0);
/** @param {Card[]} cards */
export const changeIn = (cards) => cards.reduce((sum, card) => sum + countOf(card) - card.count, 0);

/**
 * @param {Card} card
 * @param {number} count
 */
export function recount(card, count) {
  change([card], () => Math.max(0, count));
}

/**
 * @param {Card[]} cards
 * @param {number} by
 */
export function stepEach(cards, by) {
  if (by > 0 || totalOf(cards)) change(cards, (card) => kept(card) + by);
}

/**
 * @param {Card[]} cards
 * @param {(card: Card) => number} wanted
 */
function change(cards, wanted) {
  const counts = { ...tried.get().counts };
  for (const card of cards) {
    const own = { ...counts[card.key], [card.count]: Math.min(Math.max(MOST_COPIES, card.count), wanted(card)) };
    if (own[card.count] === card.count) delete own[card.count];
    if (Object.keys(own).length) counts[card.key] = own;
    else delete counts[card.key];
  }
  tried.set({ counts });
}

// What the server is sent.
export function choices() {
  /** @param {Record<number, number>} own */
  const noneBelowZero = (own) => Object.fromEntries(Object.entries(own).map(([written, count]) => [written, Math.max(0, count)]));
  const counts = Object.entries(tried.get().counts).map(([key, own]) => [key, noneBelowZero(own)]);
  return { ...tried.get(), counts: Object.fromEntries(counts) };
}
