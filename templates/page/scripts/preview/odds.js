// The opening hand: the question, its answer, and a column for each number of cards held.

/** @import { Odds } from "./types.js" */
import { element, keep, keepSame, option, setOptions, setText, setValue, setVariables, showText } from "../frame/dom.js";
import { derived, redraw } from "../frame/state.js";
import { capital, deckTitle, fieldName, number, percent } from "../frame/words.js";
import { groupTitle } from "./groups.js";
import { answers, askedDeck, asking, askingFault, byId, currentGame } from "./state.js";

const MOST_COLUMNS = 8;

export function startOdds() {
  byId("deck").addEventListener("change", () => asking.set({ deck: byId("deck").value, selector: "", hand: "", isTyped: false }));
  byId("hand").addEventListener("input", () => asking.set({ hand: byId("hand").value.trim() }));
  byId("at-least").addEventListener("input", () => asking.set({ atLeast: byId("at-least").value.trim() }));
  byId("selector").addEventListener("input", () => asking.set({ selector: byId("selector").value.trim(), isTyped: true }));
  for (const id of ["hand", "at-least"]) byId(id).addEventListener("blur", redraw);
  byId("pick").addEventListener("change", () => {
    const picked = byId("pick").value;
    asking.set({ selector: picked || answers().figures?.odds.selector, isTyped: !picked });
  });
}

/** @param {Odds} odds */
export function drawOdds(odds) {
  drawQuestion(odds);
  const fault = askingFault() || odds.error;
  showText(byId("odds-error"), fault && capital(fault));
  byId("odds").hidden = byId("deal").hidden = Boolean(fault);
  if (fault) return;
  setText(byId("chance"), percent(odds.probability));
  showText(byId("chance-was"), odds.before && `was ${percent(odds.before.probability)}`);
  setText(byId("matching"), `${number(odds.matching)} of ${number(odds.total)} match`);
  const columns = columnsOf(odds);
  const tallest = Math.max(...columns.map((column) => column.chance));
  const drawn = columns.map((column) => ({ ...column, share: column.chance / tallest, isEnough: column.from >= odds.at_least }));
  keep(byId("held"), drawn, (_, index) => index, makeColumn);
}

function makeColumn() {
  const [chance, bar, held] = [element("span"), element("i"), element("b")];
  const node = element("li", {}, held, bar, chance);

  /** @param {{label: string | number, chance: number, share: number, isEnough: boolean}} column */
  function update(column) {
    setText(held, column.label);
    setText(chance, percent(column.chance, 0));
    setVariables(node, { share: column.share });
    node.classList.toggle("enough", column.isEnough);
  }

  return { node, update };
}

// Where a kind and a card have one name, each says which it is.
export const picksOf = derived((/** @type {Odds} */ odds) => {
  const uses = new Map();
  const groups = odds.picks.map(({ field, picks }) => ({ field, picks: picks.map(([value, selector]) => [selector, groupTitle(field, value)]) }));
  for (const [, title] of groups.flatMap((group) => group.picks)) uses.set(title, (uses.get(title) ?? 0) + 1);
  return groups.map(({ field, picks }) => ({
    field,
    picks: picks.map(([selector, title]) => [selector, uses.get(title) > 1 ? `${title} (${fieldName(field)})` : title]),
  }));
});

/** @param {Odds} odds */
function drawQuestion(odds) {
  const [asked, groups] = [asking.get(), picksOf(odds)];
  const selector = asked.selector || odds.selector;
  byId("deck-label").hidden = currentGame().decks.length < 2;
  setOptions(byId("deck"), currentGame().decks.map(({ name }) => [name, deckTitle(name)]), askedDeck().name);
  setValue(byId("hand"), asked.hand || odds.hand);
  setValue(byId("at-least"), asked.atLeast || 1);
  keepSame(byId("pick"), [...groups, null], (group) => {
    if (!group) return option(["", "Type a selector…"]);
    return element("optgroup", { label: capital(fieldName(group.field)) }, ...group.picks.map(option));
  });
  const isListed = !asked.isTyped && groups.some((group) => group.picks.some((pick) => pick[0] === selector));
  setValue(byId("pick"), isListed ? selector : "");
  setValue(byId("selector"), selector);
  byId("selector-label").hidden = isListed;
}

/**
 * Where there are too many to show, neighbouring numbers share a column.
 * @param {Odds} odds
 */
function columnsOf({ distribution }) {
  /** @param {number} chance */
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
