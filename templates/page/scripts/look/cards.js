// Choosing the card that is shown, and the cards that a change is for.

/** @import { Face } from "./types.js" */
import { button, menuButton, segmented } from "../frame/controls.js";
import { byId, element, keep, keepSame, setAttribute, setOptions, setVariables } from "../frame/dom.js";
import { offerUndo } from "../frame/edits.js";
import { aspectOf, makePicture } from "../frame/picture.js";
import { chosenCard, chosenDeck, flushTyping, go, problemsOn, state } from "../frame/state.js";
import { deckTitle, number } from "../frame/words.js";
import { chosen, editLook, shown, whichCards } from "./chosen.js";

const IN_STRIP = 60;
/** @param {string} id */
const select = (id) => /** @type {HTMLSelectElement} */ (byId(id));

/** @param {Parameters<typeof go>[0]} to */
function turnTo(to) {
  flushTyping();
  if (to.side || to.deck) chosen.note({ part: null });
  go(to);
}

const sides = segmented("Side", [["front", "Front"], ["back", "Back"]], (side) => turnTo({ side }));
const steps = [step("Previous card", "caret-left", -1), step("Next card", "caret-right", 1)];
let inSight = "";

/** @type {(words: string, icon: string, by: number) => HTMLButtonElement} */
function step(words, icon, by) {
  const onclick = () => {
    const [cards, now] = [chosenDeck()?.cards ?? [], chosenCard()];
    if (now) turnTo({ card: cards.at((cards.indexOf(now) + by) % cards.length)?.handle });
  };
  return button(words, onclick, { icon, iconOnly: true });
}

export function startCards() {
  select("look-deck").after(sides.node);
  select("look-deck").addEventListener("change", () => turnTo({ deck: select("look-deck").value, card: "" }));
  select("look-by").addEventListener("change", () => {
    flushTyping();
    chosen.set({ by: select("look-by").value });
  });
  byId("look-room").before(steps[0]);
  byId("look-room").after(steps[1]);
  const items = () => [
    { label: "Snap to guides", checked: chosen.get().snaps, run: () => chosen.set({ snaps: !chosen.get().snaps }) },
    null,
    { label: `Reset every part of the ${state.place.side}`, icon: "arrow-counter-clockwise", disabled: !shown.face?.isChanged, run: resetAll },
  ];
  byId("look-tools").append(menuButton("More", items, { icon: "dots-three", iconOnly: true }));
}

/** @type {(kind: NonNullable<Face["kinds"]>[number], noun: string) => string} */
function offerOf({ by, called, cards }, noun) {
  return by ? `Change only ${whichCards(called)}${cards > 1 ? ` (${number(cards)})` : ""}` : `Change all ${noun}s`;
}

async function resetAll() {
  if ((await editLook("reset_all")).ok) offerUndo("Every part is back as it was.");
}

/** @param {NonNullable<Face["strays"]>[number]} changes */
function stray({ heading, called, heir }) {
  const give = heir ? button(`Give them to ${whichCards(heir)}`, () => editLook("stray", { heading, isKept: true })) : "";
  const words = element("p", {}, `Your changes for ${whichCards(called)} no longer reach any card.`);
  return element("li", { class: "notice stack" }, words, element("div", { class: "row" }, give, button("Remove them", () => editLook("stray", { heading }))));
}

/** @param {Face | undefined} face */
export function drawCards(face) {
  const [decks, cards, now] = [state.game?.decks ?? [], chosenDeck()?.cards ?? [], chosenCard()];
  select("look-deck").hidden = decks.length < 2;
  setOptions(select("look-deck"), decks.map(({ name }) => [name, deckTitle(name)]), chosenDeck()?.name ?? "");
  sides.update(state.place.side);
  const kinds = face?.kinds ?? [{ by: "", called: "All cards", cards: cards.length }];
  const by = kinds.find((kind) => kind.by === chosen.get().by)?.by ?? "";
  setOptions(select("look-by"), kinds.map((kind) => [kind.by, offerOf(kind, face?.noun ?? "card") + (face?.isBothSides ? ", both sides" : "")]), by);
  select("look-by").classList.toggle("some", Boolean(by));
  for (const node of steps) node.disabled = cards.length < 2;

  keepSame(byId("look-strays"), face?.strays ?? [], stray);

  const first = Math.floor(Math.max(0, now ? cards.indexOf(now) : 0) / IN_STRIP) * IN_STRIP;
  keep(byId("look-strip"), cards.slice(Math.max(0, first - 1), first + IN_STRIP + 1), (card) => card.handle, ({ handle }) => {
    const picture = makePicture();
    const node = element("button", { type: "button", tabindex: -1, "data-card": handle, onclick: () => turnTo({ card: handle }) }, picture.node);
    return {
      node,
      update(card) {
        picture.update(card[state.place.side], card.title, card.front);
        picture.mark(problemsOn(handle));
        setVariables(node, { shape: aspectOf(card.front) });
        setAttribute(node, "title", card.title);
        setAttribute(node, "aria-pressed", card === chosenCard());
      },
    };
  });
  if (now && inSight !== now.handle) byId("look-strip").querySelector('[aria-pressed="true"]')?.scrollIntoView({ block: "nearest", inline: "nearest" });
  inSight = now?.handle ?? "";
}
