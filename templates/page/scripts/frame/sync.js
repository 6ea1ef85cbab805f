// Keeps the state as the files have it. One request at a time, so that answers cannot cross and quick clicks fold into one.

/** @import { Card, Game } from "./types.js" */
import { pause } from "./basics.js";
import { onScreen, picturesArrived, retryPictures } from "./picture.js";
import { Refusal, problemsOf, request } from "./server.js";
import { expectStamps } from "./stamps.js";
import { allCards, chosenCard, redraw, setup, state, takeGame } from "./state.js";
import { answersOf, shownView } from "./views.js";

const POLL = 150; // milliseconds
const RETRY = 700;
const LULL = 200; // before the cards out of sight are laid out, in case another edit is coming

let revision = -1;
let seenInNews = -1; // so that a request which fails is not made over and over
let asked = "";
let isAsking = false;
let mustAsk = false;
let hasBeenAway = false;
/** @type {(() => void)[]} */
let waiting = [];
let wake = () => {};

export const isSettled = () => !isAsking && !state.saving && !state.unfinished;

/**
 * Ends once the files as they are now have been drawn, or the server has proved to be away.
 * @returns {Promise<void>}
 */
export function sync() {
  mustAsk = true;
  wake();
  const drawn = new Promise((resolve) => waiting.push(() => resolve(undefined)));
  if (!isAsking) {
    isAsking = true;
    queueMicrotask(keepAsking);
  }
  return drawn;
}

export function syncIfNeeded() {
  if (state.link === "open" && JSON.stringify(wanted()) !== asked) sync();
}

function wanted() {
  const view = shownView();
  const needs = Object.entries(view.needs?.() ?? {}).flatMap(([name, need]) => (need ? [{ name, call: need[0], sent: need[1] }] : []));
  return { view: state.place.view, choices: view.choices?.(), needs };
}

async function keepAsking() {
  try {
    while (mustAsk) {
      const [answered, before] = [waiting, revision];
      [mustAsk, waiting] = [false, []];
      try {
        await fetchView();
        redraw();
        if (revision !== before) retryPictures();
      } finally {
        for (const resolve of answered) resolve();
      }
      if (state.unfinished && !mustAsk) {
        if (revision !== before) await lull();
        mustAsk ||= !state.saving; // an edit asks again itself, and may have done so meanwhile
      }
    }
  } finally {
    isAsking = false;
  }
  redraw();
}

// The pictures in sight come before the other cards are laid out, which would keep them waiting.
const lull = () =>
  new Promise((resolve) => {
    wake = () => resolve(undefined);
    Promise.all([picturesArrived(), pause(LULL)]).then(resolve);
  });

async function fetchView() {
  const asking = wanted();
  const [answers, takeStamps, chosen] = [answersOf(asking.view), expectStamps(), chosenCard()?.handle];
  asked = JSON.stringify(asking);
  const needs = asking.needs.map(({ name, call, sent }) => {
    const question = JSON.stringify([call, sent]);
    const known = answers.asked.get(name);
    return { name, call, sent, question, has: known?.question === question ? known.revision : null };
  });
  const body = {
    choices: asking.choices,
    has: state.game?.edition,
    onScreen: [...(chosen ? [chosen] : []), ...onScreen()],
    needs: Object.fromEntries(needs.map(({ name, call, sent, has }) => [name, { call, sent, has }])),
  };
  try {
    const view = await fromThisGame("view", body);
    if (!view) return void (mustAsk = true);
    if (view.game) takeGame(withKnownCards(view.game));
    if (view.stamps) takeStamps(view.stamps);
    const { readable = true, unfinished = false, problems = [], undo = "", redo = "" } = view;
    if (JSON.stringify(problems) !== JSON.stringify(state.problems)) state.problems = problems;
    Object.assign(state, { readable, unfinished, undo, redo });
    revision = view.revision;
    for (const { name, question } of needs) answers.take(name, { question, revision }, view.data, view.refused);
    answers.keepOnly(needs.map((need) => need.name));
  } catch (error) {
    state.unfinished = false;
    if (!noteLink(error)) Object.assign(state, { readable: false, problems: problemsOf(error) });
  }
}

/**
 * Null if the window has meanwhile moved on to its copy of a bundled game.
 * @param {string} address
 * @param {object} [body]
 */
async function fromThisGame(address, body) {
  const expected = setup.game;
  const answer = await (await request(address, body)).json();
  if (answer.name === expected) return expected === setup.game ? answer : null;
  location.reload(); // another game is served here now
  return new Promise(() => {});
}

/**
 * A card that has not changed comes as its number in the last edition, and stays the same object.
 * @param {Omit<Game, "decks"> & {decks: (Omit<Game["decks"][number], "cards"> & {cards: (Card | number)[]})[]}} game
 * @returns {Game}
 */
function withKnownCards(game) {
  const known = allCards();
  /** @param {Card | number} card */
  const whole = (card) => (typeof card === "number" ? known[card] : card);
  return { ...game, decks: game.decks.map((deck) => ({ ...deck, cards: deck.cards.map(whole) })) };
}

/**
 * Whether the error means that this game's server is out of reach.
 * @param {unknown} error
 */
export function noteLink(error) {
  const code = error instanceof Refusal ? error.code : "";
  if (code !== "away" && code !== "locked" && code !== "gone") return false;
  if (state.link !== "quit") state.link = code;
  return true;
}

async function poll() {
  const was = state.link;
  if (state.saving && was === "open") return void setTimeout(poll, POLL); // the edit asks, and finds out if it is away
  try {
    const news = await fromThisGame("news");
    if (state.link !== "quit" || hasBeenAway) state.link = "open"; // it answers for a moment after Quit
    hasBeenAway = false;
    if (state.link !== was) sync().then(retryPictures);
    else if (news && ![revision, seenInNews].includes(news.revision) && !isAsking && !state.saving) {
      seenInNews = news.revision;
      sync();
    }
  } catch (error) {
    hasBeenAway = true;
    if (!noteLink(error) && state.link !== "quit") state.link = "locked";
  }
  if (state.link !== was) redraw();
  setTimeout(poll, state.link === "open" && setup.game ? POLL : RETRY);
}

export function startSync() {
  redraw();
  setTimeout(poll, POLL);
}
