// Sorting a deck's cards into groups, for the grid and the chart.

import { state } from "./state.js";
import { capital, fieldName } from "./words.js";

export const groupings = () => [...new Set(state.game.decks.flatMap((deck) => deck.groupings))];

// "" is no grouping.
export function grouping() {
  const wanted = state.view.grouping;
  return wanted === "" || groupings().includes(wanted) ? wanted : (groupings().find((field) => field !== "name") ?? "");
}

export function groupsOf(cards, field) {
  const groups = new Map();
  for (const card of cards) {
    const value = field === "name" ? card.name : Object.hasOwn(card.fields, field) ? card.fields[field] : "";
    if (!groups.has(value)) groups.set(value, []);
    groups.get(value).push(card);
  }
  const values = [...groups.keys()].filter(Boolean);
  if (values.every(isNumber)) values.sort((a, b) => a - b);
  return [...values, ...(groups.has("") ? [""] : [])].map((value) => ({
    value,
    title: groupTitle(field, value),
    swatch: field === "color" && Object.hasOwn(state.game.swatches, value) ? state.game.swatches[value] : null,
    cards: groups.get(value),
  }));
}

const isNumber = (value) => Number.isFinite(Number(value));

export function groupTitle(field, value) {
  if (!value) return `No ${fieldName(field)}`;
  return capital(field !== "name" && isNumber(value) ? `${fieldName(field)} ${value}` : value);
}
