// The themes, each shown on the chosen card.

/** @import { Themes } from "./types.js" */
import { confirmed } from "../frame/controls.js";
import { byId, element, keep, setAttribute, setText, showText } from "../frame/dom.js";
import { makePicture } from "../frame/picture.js";
import { chosenDeck, state } from "../frame/state.js";
import { capital, deckTitle } from "../frame/words.js";
import { editLook, shown } from "./chosen.js";

let wanted = ""; // while it is being saved

/** @param {string} name */
async function chooseTheme(name) {
  const onlyDeck = /** @type {HTMLInputElement} */ (byId("look-only-deck")).checked && !byId("look-only").hidden;
  const designed = shown.themes?.designed.filter((deck) => !onlyDeck || deck === chosenDeck()?.name) ?? [];
  const warning = `${capital(name)} takes the place of the design that these cards have now. Its files stay in the game's folder, and Undo brings it back.`;
  if (designed.length && !(await confirmed("Replace your design?", warning, `Use ${capital(name)}`))) return;
  wanted = name;
  await editLook(state.place.side === "back" ? "back" : "theme", { name, onlyDeck });
  if (wanted === name) wanted = "";
  drawThemes(shown.themes);
}

/** @param {Themes | undefined} themes */
export function drawThemes(themes) {
  const [isBack, hasDecks] = [state.place.side === "back", (state.game?.decks.length ?? 0) > 1];
  byId("look-only").hidden = isBack || !hasDecks;
  setText(byId("look-only").children[1], `Only for the deck “${deckTitle(chosenDeck()?.name ?? "")}”`);
  byId("look-themes").inert = themes?.side !== state.place.side; // they still show the other side
  if (!themes) return;
  const noun = shown.face?.noun ?? "card";
  const ofBack = `Choose a back for ${hasDecks ? `the deck “${deckTitle(chosenDeck()?.name ?? "")}”` : `the ${noun}s`}. The fronts stay as they are.`;
  const own = isBack ? ofBack : !themes.chosen && `These ${noun}s have a design of their own. Click the ${noun} to change it, or choose a theme in its place.`;
  showText(byId("look-own"), themes.themes.length ? own : "This card is a finished picture, which a theme does not change.");
  byId("look-themes").hidden = !themes.themes.length;
  keep(byId("look-themes"), themes.themes, (theme) => theme.name, ({ name, description }) => {
    const picture = makePicture();
    const node = element("button", { type: "button", class: "choice", title: description, onclick: () => chooseTheme(name) }, picture.node, element("span", {}, capital(name)));
    return {
      node,
      update(theme) {
        picture.update(theme.picture, "");
        setAttribute(node, "aria-pressed", name === (wanted || shown.themes?.chosen));
      },
    };
  });
}
