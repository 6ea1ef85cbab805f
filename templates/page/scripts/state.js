// All that the page knows. Controls change it through `choose` and `adjust`; main.js then asks and redraws.

/** @import { Card, Choices, Game, State, View } from "./types.js" */

const STORE = "cardgen-preview";
export const MOST_COPIES = 9999;

/** @returns {{choices?: Partial<Choices>, view?: Partial<View>}} */
function remembered() {
  try {
    return JSON.parse(sessionStorage.getItem(STORE) ?? "{}") ?? {};
  } catch {
    return {};
  }
}

const kept = remembered();

/** @type {State} */
export const state = {
  choices: { counts: {}, variants: [], deck: "", selector: "", hand: null, atLeast: 1, ...kept.choices },
  view: { tab: "cards", find: "", grouping: null, side: "front", vision: "full", scale: 2, guides: false, ...kept.view },
  game: null,
  figures: null,
  pages: null,
  errors: [],
  pictureErrors: [],
  connected: true,
};

// For the parts of the page that are shown only once these have arrived.
export const currentGame = () => state.game ?? missing("game");
export const currentFigures = () => state.figures ?? missing("figures");

/** @type {(what: string) => never} */
function missing(what) {
  throw new Error(`no ${what} yet`);
}

export const events = new EventTarget();

/** @param {"chosen" | "adjusted"} what */
function announce(what) {
  try {
    sessionStorage.setItem(STORE, JSON.stringify({ choices: state.choices, view: state.view }));
  } catch {
    // Without storage, a reload starts afresh.
  }
  events.dispatchEvent(new Event(what));
}

/** @param {Partial<Choices>} changes */
export function choose(changes) {
  state.choices = { ...state.choices, ...changes };
  announce("chosen");
}

/** @param {Partial<View>} changes */
export function adjust(changes = {}) {
  state.view = { ...state.view, ...changes };
  announce("adjusted");
}

export const allCards = () => currentGame().decks.flatMap((deck) => deck.cards);

/** @param {Card[]} cards */
export const totalOf = (cards) => cards.reduce((sum, card) => sum + countOf(card), 0);

/** @param {Card[]} cards */
export const changeIn = (cards) => cards.reduce((sum, card) => sum + countOf(card) - card.count, 0);

/** @param {Card} card */
export function countOf(card) {
  const [was, now] = state.choices.counts[card.key] ?? [];
  return was === card.count ? now : card.count;
}

/**
 * @param {Card[]} cards
 * @param {(count: number) => number} change
 */
export function recount(cards, change) {
  const counts = { ...state.choices.counts };
  for (const card of cards) {
    const count = Math.max(0, Math.min(Math.max(MOST_COPIES, card.count), change(countOf(card))));
    if (count === card.count) delete counts[card.key];
    else counts[card.key] = [card.count, count];
  }
  choose({ counts });
}

/**
 * A count that has been changed in the game's files replaces the one that was being tried.
 * @param {Game} game
 */
export function takeGame(game) {
  state.game = game;
  const written = new Map(allCards().map((card) => [card.key, card.count]));
  const counts = Object.entries(state.choices.counts).filter(([key, [was]]) => (written.get(key) ?? was) === was);
  state.choices = { ...state.choices, counts: Object.fromEntries(counts) };
  state.pictureErrors = [];
  if (!["cards", "figures", ...game.kinds].includes(state.view.tab)) state.view.tab = "cards";
}

export const showsPages = () => !["cards", "figures"].includes(state.view.tab);

// The deck that the odds and the chart are about.
export function chosenDeck() {
  /** @param {string | undefined} name */
  const named = (name) => currentGame().decks.find((deck) => deck.name === name);
  return named(state.choices.deck) ?? named(state.figures?.odds.deck) ?? currentGame().decks[0];
}
