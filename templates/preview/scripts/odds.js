// The opening hand: the question, its answer, and a column for each number of cards held.

import { byId, element, keep, keepSame, option, setOptions, setText, setValue, showText } from "./dom.js";
import { groupTitle } from "./groups.js";
import { adjust, choose, chosenDeck, state } from "./state.js";
import { capital, deckTitle, fieldName, number, percent } from "./words.js";

const MOST_COLUMNS = 8;
let typing = false;

export function startOdds() {
  const whole = ({ value }) => (/^\d{1,6}$/.test(value) ? Number(value) : null);
  byId("deck").addEventListener("change", ({ target }) => choose({ deck: target.value, selector: "", hand: null }));
  byId("hand").addEventListener("input", ({ target }) => choose({ hand: whole(target) }));
  byId("at-least").addEventListener("input", ({ target }) => choose({ atLeast: whole(target) ?? 1 }));
  byId("selector").addEventListener("input", ({ target }) => choose({ selector: target.value.trim() }));
  byId("selector").addEventListener("focus", () => (typing = true));
  for (const id of ["hand", "at-least"]) byId(id).addEventListener("blur", () => adjust());
  byId("pick").addEventListener("change", ({ target }) => {
    typing = !target.value;
    choose({ selector: target.value || state.figures.odds.selector });
  });
}

export function drawOdds() {
  const { odds } = state.figures;
  drawQuestion(state.choices.selector || odds.selector, state.choices.hand ?? odds.hand);
  showText(byId("odds-error"), odds.error && capital(odds.error));
  byId("odds").hidden = Boolean(odds.error);
  if (odds.error) return;
  setText(byId("chance"), percent(odds.probability));
  showText(byId("chance-was"), odds.before && `was ${percent(odds.before.probability)}`);
  setText(byId("matching"), `${number(odds.matching)} of ${number(odds.total)} match`);
  const columns = columnsOf(odds);
  const tallest = Math.max(...columns.map((column) => column.chance));
  keep(byId("held"), columns, (_, index) => index, () => {
    const [chance, bar, held] = [element("span"), element("i"), element("b")];
    const node = element("li", {}, held, bar, chance);
    const update = (column) => {
      setText(held, column.label);
      setText(chance, percent(column.chance, 0));
      node.style.setProperty("--share", column.chance / tallest);
      node.classList.toggle("enough", column.from >= odds.at_least);
    };
    return { node, update };
  });
}

function drawQuestion(selector, hand) {
  const deck = chosenDeck();
  byId("deck-label").hidden = state.game.decks.length < 2;
  setOptions(byId("deck"), state.game.decks.map(({ name }) => [name, deckTitle(name)]), deck.name);
  setValue(byId("hand"), hand);
  setValue(byId("at-least"), state.choices.atLeast);
  keepSame(byId("pick"), [...deck.picks, null], (group) => {
    if (!group) return option(["", "Type a selector…"]);
    const options = group.picks.map(([value, selector]) => option([selector, groupTitle(group.field, value)]));
    return element("optgroup", { label: capital(fieldName(group.field)) }, ...options);
  });
  const listed = !typing && deck.picks.some((group) => group.picks.some((pick) => pick[1] === selector));
  setValue(byId("pick"), listed ? selector : "");
  setValue(byId("selector"), selector);
  byId("selector-label").hidden = listed;
}

// Where there are too many to show, neighbouring numbers share a column.
function columnsOf({ distribution }) {
  const likely = (chance) => chance >= 0.001;
  const first = distribution.length > MOST_COLUMNS ? distribution.findIndex(likely) : 0;
  const last = distribution.length > MOST_COLUMNS ? distribution.findLastIndex(likely) : distribution.length - 1;
  const step = Math.ceil((last - first + 1) / MOST_COLUMNS);
  const columns = [];
  for (let from = first; from <= last; from += step) {
    const chances = distribution.slice(from, from + step);
    const label = chances.length > 1 ? `${from}–${from + chances.length - 1}` : from;
    columns.push({ from, label, chance: chances.reduce((sum, chance) => sum + chance) });
  }
  return columns;
}
