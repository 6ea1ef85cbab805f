// What the Preview keeps, and what it has been answered.

/** @import { Game } from "../frame/types.js" */
/** @import { Answers, Controls, Tried } from "./types.js" */
import { remembered, state } from "../frame/state.js";
import { answersOf } from "../frame/views.js";

export const tried = remembered("tried", /** @type {Tried} */ ({ counts: {}, variants: [] }));
// As typed. What is empty is cardgen's to suggest.
export const asking = remembered("asking", { deck: "", selector: "", isTyped: false, hand: "", atLeast: "" });
export const looking = remembered("looking", {
  kind: "cards",
  find: "",
  grouping: /** @type {string | null} */ (null),
  side: /** @type {"front" | "back"} */ ("front"),
  vision: "full",
  scale: "2",
  guides: false,
});

export const narrow = matchMedia("(width < 900px)"); // as in preview.css, where the figures become a tab

/**
 * @template {string} Id
 * @param {Id} id
 */
export const byId = (id) => /** @type {Id extends keyof Controls ? Controls[Id] : HTMLElement} */ (document.getElementById(id));

export const answers = () => /** @type {Answers} */ (answersOf("preview").data);
// Nothing is drawn until there is one.
export const currentGame = () => /** @type {Game} */ (state.game);

export const kinds = () => ["cards", ...(narrow.matches ? ["figures"] : []), ...(state.game?.kinds ?? [])];
export const shownKind = () => (kinds().includes(looking.get().kind) ? looking.get().kind : "cards");
export const showsPages = () => !["cards", "figures"].includes(shownKind());

// None while they might be untrue.
export const figures = () => (state.link === "open" ? answers().figures : undefined);

// The deck that the odds and the chart are about.
export function askedDeck() {
  /** @param {string | undefined} name */
  const named = (name) => currentGame().decks.find((deck) => deck.name === name);
  return named(asking.get().deck) ?? named(answers().figures?.odds.deck) ?? currentGame().decks[0];
}

/** @param {string} typed */
export const wholeNumber = (typed) => (/^\d{1,6}$/.test(typed) ? Number(typed) : null);

export function askingFault() {
  const { hand, atLeast } = asking.get();
  if (hand && wholeNumber(hand) === null) return "A hand is a whole number of cards, such as 7.";
  return atLeast && wholeNumber(atLeast) === null ? "“At least” is a whole number, such as 1." : "";
}
