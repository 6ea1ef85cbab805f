// The grid of cards: decks, their groups, and a tile for each card.

/** @import { Card, Deck } from "../frame/types.js" */
/** @import { Group } from "./types.js" */
import { showCard } from "./closeup.js";
import { byId, element, keep, setAttribute, setText, showText } from "../frame/dom.js";
import { grouping, groupsOf } from "./groups.js";
import { makePicture } from "../frame/picture.js";
import { problemsOn } from "../frame/state.js";
import { countOf } from "./counts.js";
import { answers, currentGame, looking } from "./state.js";
import { makeStepper } from "./stepper.js";
import { capital, counted, deckTitle } from "../frame/words.js";

/** @type {Card[]} */
let inOrder = [];

export function drawCards() {
  const found = answers().found && new Set(answers().found?.handles);
  const decks = currentGame().decks
    .map((deck) => ({ ...deck, cards: found ? deck.cards.filter((card) => found.has(card.handle)) : deck.cards }))
    .filter((deck) => deck.cards.length);
  inOrder = [];
  keep(byId("decks"), decks, (deck) => deck.name, makeDeck);
  byId("none-found").hidden = decks.length > 0;
}

/** @param {Deck} deck */
function makeDeck({ name }) {
  const stepper = makeStepper(`deck ${name}`, true);
  const about = element("span", { class: "quiet" });
  const groups = element("div");
  const head = element("header", {}, element("h2", { dir: "auto" }, deckTitle(name)), about, stepper.node);
  const node = element("section", { class: "deck" }, head, groups);

  /** @param {Deck} deck */
  function update(deck) {
    stepper.update(deck.cards, deck.name);
    setText(about, `${counted(deck.cards.length, "design")} · ${deck.size.replace(" x ", " × ")}`);
    node.style.setProperty("--card-width", String(deck.cards[0].front.size[0]));
    const field = deck.groupings.includes(grouping()) ? grouping() : "";
    /** @type {Group[]} */
    const parts = field ? groupsOf(deck.cards, field) : [{ cards: deck.cards }];
    keep(groups, parts, (group) => JSON.stringify([field, group.value]), (group) => makeGroup(name, group));
  }

  return { node, update };
}

/**
 * @param {string} deck
 * @param {Group} group
 */
function makeGroup(deck, { title, value }) {
  const stepper = makeStepper(`group ${deck} ${value}`, true);
  const swatch = element("i", { class: "swatch" });
  const tiles = element("ul", { class: "tiles" });
  const head = title ? [element("header", {}, swatch, element("h3", { dir: "auto" }, title), stepper.node)] : [];

  /** @param {Group} group */
  function update(group) {
    stepper.update(group.cards, `${title} in ${deck}`);
    swatch.hidden = !group.swatch;
    swatch.style.background = group.swatch ?? "";
    inOrder = inOrder.concat(group.cards);
    keep(tiles, group.cards, (card) => card.key, makeTile);
  }

  return { node: element("section", { class: "group" }, ...head, tiles), update };
}

/** @param {Card} card */
function makeTile({ key }) {
  const picture = makePicture();
  const stepper = makeStepper(`card ${key}`);
  const name = element("span", { class: "name", dir: "auto" });
  const was = element("span", { class: "was" });
  const open = () => showCard(key, inOrder.map((card) => card.key));
  const face = element("button", { class: "face", "data-focus": `face ${key}`, onclick: open }, picture.node, was);
  const node = element("li", { class: "tile" }, face, name, stepper.node);
  /** @type {unknown[]} */
  let shown = [];

  /** @param {Card} card */
  function update(card) {
    const [count, side, problems] = [countOf(card), looking.get().side, problemsOn(card.handle)];
    const showing = [card, count, side, problems];
    if (showing.every((part, index) => part === shown[index])) return;
    shown = showing;
    setAttribute(node, "data-card", card.handle);
    picture.update(card[side], card.title, card.front);
    picture.mark(problems);
    stepper.update([card], card.title);
    setAttribute(face, "aria-label", `Look closer at ${card.title}${problems.length ? `: ${counted(problems.length, "problem")}` : ""}`);
    setText(name, capital(card.title));
    setAttribute(name, "title", card.title);
    showText(was, count !== card.count && `was ${card.count}`);
    node.classList.toggle("left-out", count === 0);
  }

  return { node, update };
}
