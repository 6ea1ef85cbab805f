// All that the page knows. Controls change it through `choose` and `adjust`; main.js then asks and redraws.

const STORE = "cardgen-preview";
export const MOST_COPIES = 9999;

function remembered() {
  try {
    return JSON.parse(sessionStorage.getItem(STORE)) ?? {};
  } catch {
    return {};
  }
}

const kept = remembered();

export const state = {
  // Sent with each request. `counts` holds [the game's count, the one being tried] by a card's key.
  choices: { counts: {}, variants: [], deck: "", selector: "", hand: null, atLeast: 1, ...kept.choices },
  // Only a matter of how things are shown.
  view: { tab: "cards", find: "", grouping: null, side: "front", vision: "full", scale: 2, guides: false, ...kept.view },
  game: null,
  figures: null,
  pages: null,
  errors: [],
  pictureErrors: [],
  connected: true,
};

export const events = new EventTarget();

function announce(what) {
  try {
    sessionStorage.setItem(STORE, JSON.stringify({ choices: state.choices, view: state.view }));
  } catch {
    // Without storage, a reload starts afresh.
  }
  events.dispatchEvent(new Event(what));
}

export function choose(changes) {
  state.choices = { ...state.choices, ...changes };
  announce("chosen");
}

export function adjust(changes = {}) {
  state.view = { ...state.view, ...changes };
  announce("adjusted");
}

export const allCards = () => state.game.decks.flatMap((deck) => deck.cards);
export const totalOf = (cards) => cards.reduce((sum, card) => sum + countOf(card), 0);
export const changeIn = (cards) => cards.reduce((sum, card) => sum + countOf(card) - card.count, 0);

export function countOf(card) {
  const [was, now] = state.choices.counts[card.key] ?? [];
  return was === card.count ? now : card.count;
}

export function recount(cards, change) {
  const counts = { ...state.choices.counts };
  for (const card of cards) {
    const count = Math.max(0, Math.min(Math.max(MOST_COPIES, card.count), change(countOf(card))));
    if (count === card.count) delete counts[card.key];
    else counts[card.key] = [card.count, count];
  }
  choose({ counts });
}

// A count that has been changed in the game's files replaces the one that was being tried.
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
  const named = (name) => state.game.decks.find((deck) => deck.name === name);
  return named(state.choices.deck) ?? named(state.figures?.odds.deck) ?? state.game.decks[0];
}
