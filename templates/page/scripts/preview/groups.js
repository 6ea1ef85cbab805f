// Sorting a deck's cards into groups, for the grid and the chart.

/** @import { Card, Game } from "../frame/types.js" */
/** @import { Group } from "./types.js" */
import { groupedBy } from "../frame/basics.js";
import { derived } from "../frame/state.js";
import { capital, fieldName } from "../frame/words.js";
import { currentGame, looking } from "./state.js";

const LEAST_GROUP = 4; // cards, on average

export const groupings = () => [...new Set(currentGame().decks.flatMap((deck) => deck.groupings))];

// "" is no grouping.
export function grouping() {
  const wanted = looking.get().grouping;
  if (wanted !== null && (wanted === "" || groupings().includes(wanted))) return wanted;
  return usualGrouping(currentGame());
}

// None, if it would leave most of each row empty.
const usualGrouping = derived((/** @type {Game} */ game) => {
  const field = groupings().find((field) => field !== "name") ?? "";
  const cards = game.decks.find((deck) => deck.groupings.includes(field))?.cards ?? [];
  return cards.length >= LEAST_GROUP * groupsOf(cards, field).length ? field : "";
});

/**
 * @param {Card[]} cards
 * @param {string} field
 * @returns {Group[]}
 */
export function groupsOf(cards, field) {
  const groups = groupedBy(cards, (card) => (field === "name" ? card.name : Object.hasOwn(card.fields, field) ? card.fields[field] : ""));
  const values = [...groups.keys()].filter(Boolean);
  if (values.every(isNumber)) values.sort((a, b) => Number(a) - Number(b));
  return [...values, ...(groups.has("") ? [""] : [])].map((value) => ({
    value,
    title: groupTitle(field, value),
    swatch: field === "color" && Object.hasOwn(currentGame().swatches, value) ? currentGame().swatches[value] : null,
    cards: groups.get(value) ?? [],
  }));
}

/** @param {string} value */
const isNumber = (value) => Number.isFinite(Number(value));

/**
 * @param {string} field
 * @param {string} value
 */
export function groupTitle(field, value) {
  if (!value) return `No ${fieldName(field)}`;
  return capital(field !== "name" && isNumber(value) ? `${fieldName(field)} ${value}` : value);
}
