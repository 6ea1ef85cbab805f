// All that the page knows. Whatever changes it calls `redraw`, and all that is shown is worked out from it again.

/** @import { Card, Game, Place, Problem, Setup, State } from "./types.js" */

/** @type {Setup} */
export const setup = JSON.parse(document.body.dataset.setup ?? "{}");
export const isEditor = Boolean(setup.home);

const storeName = () => `cardgen ${setup.game}`;
/** @type {Record<string, object>} */
const memory = recalled();

function recalled() {
  try {
    return JSON.parse(sessionStorage.getItem(storeName()) ?? "{}") ?? {};
  } catch {
    return {};
  }
}

/**
 * State that is kept for this game, in this window, across reloads.
 * @template {object} Value
 * @param {string} name
 * @param {Value} usual
 */
export function remembered(name, usual) {
  memory[name] = { ...usual, ...memory[name] };
  const get = () => /** @type {Value} */ (memory[name]);

  /** @param {Partial<Value>} changes */
  function note(changes) {
    memory[name] = { ...get(), ...changes };
    try {
      sessionStorage.setItem(storeName(), JSON.stringify(memory));
    } catch {
      // Without storage, a reload starts afresh.
    }
  }

  /** @param {Partial<Value>} changes */
  function set(changes) {
    note(changes);
    redraw();
  }

  return { get, set, note };
}

const place = remembered("place", /** @type {Place} */ ({ view: setup.views[0], deck: "", card: "", side: "front" }));

/** @type {State} */
export const state = {
  get place() {
    return place.get();
  },
  game: null,
  readable: true,
  unfinished: false,
  problems: [],
  refused: {},
  undo: "",
  redo: "",
  saving: 0,
  link: "open",
};

let draw = () => {};
let isDrawing = false;
let drawAgain = false;

/** @param {() => void} listener */
export function onRedraw(listener) {
  draw = listener;
}

// A change that is made while drawing is drawn next.
export function redraw() {
  drawAgain = true;
  if (isDrawing) return;
  isDrawing = true;
  try {
    for (let round = 0; drawAgain && round < 10; round++) {
      drawAgain = false;
      draw();
    }
  } finally {
    isDrawing = false;
  }
}

/** @type {Set<() => unknown>} */
const heldBack = new Set();

/**
 * For typing that has not been sent yet: `flush` is called before undo, a change of tab, and closing.
 * @param {() => unknown} flush
 */
export function beforeLeaving(flush) {
  heldBack.add(flush);
}

export function flushTyping() {
  for (const flush of heldBack) flush();
}

/**
 * A card brings its deck with it.
 * @param {Partial<Place>} to
 */
export function go(to) {
  if (to.view && to.view !== state.place.view) flushTyping();
  const deck = to.card ? cardsOf(state.game).get(to.card)?.deck : undefined;
  place.set({ ...(deck && { deck }), ...to });
}

/**
 * The chosen card stays chosen when rows are added above it, by whichever program.
 * @param {Game} game
 */
export function takeGame(game) {
  const chosen = cardBy(state.place.card);
  state.game = game;
  const moved = chosen && [...cardsOf(game).values()].find(({ card }) => card.key === chosen.key);
  if (moved && moved.card.handle !== chosen.handle) place.note({ card: moved.card.handle });
}

/**
 * Works a value out once for each object.
 * @template {object} From
 * @template Value
 * @param {(from: From) => Value} work
 */
export function derived(work) {
  /** @type {WeakMap<From, Value>} */
  const kept = new WeakMap();
  /** @param {From} from */
  return (from) => {
    if (!kept.has(from)) kept.set(from, work(from));
    return /** @type {Value} */ (kept.get(from));
  };
}

const indexOf = derived((/** @type {Game} */ game) => new Map(game.decks.flatMap((deck) => deck.cards.map((card) => [card.handle, { card, deck: deck.name }]))));
/** @type {(game: Game | null) => Map<string, {card: Card, deck: string}>} */
const cardsOf = (game) => (game ? indexOf(game) : new Map());

/** @param {string} handle */
export const cardBy = (handle) => cardsOf(state.game).get(handle)?.card;
export const allCards = () => state.game?.decks.flatMap((deck) => deck.cards) ?? [];

export const chosenDeck = () => state.game?.decks.find((deck) => deck.name === state.place.deck) ?? state.game?.decks.at(0);

export function chosenCard() {
  const [deck, found] = [chosenDeck(), cardsOf(state.game).get(state.place.card)];
  return found && found.deck === deck?.name ? found.card : deck?.cards.at(0);
}

const byCard = derived((/** @type {Problem[]} */ problems) => {
  /** @type {Map<string, Problem[]>} */
  const found = new Map();
  for (const problem of problems) {
    for (const handle of problem.cards ?? []) found.set(handle, [...(found.get(handle) ?? []), problem]);
  }
  return found;
});

/** @type {Problem[]} */
const NONE = [];
/** @param {string | undefined} handle */
export const problemsOn = (handle) => byCard(state.problems).get(handle ?? "") ?? NONE;

/** @param {{level?: string}} problem */
export const levelOf = (problem) => problem.level ?? "error";

/** @param {{level?: string}[]} problems */
export const worstOf = (problems) => ["error", "warning", "note"].find((level) => problems.some((one) => levelOf(one) === level));
