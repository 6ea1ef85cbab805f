// The opening hand: the question, its answer, and a column for each number of cards held.

/** @import { Odds } from "./types.js" */
import { byId, element, keep, keepSame, option, setOptions, setText, setValue, showText } from "./dom.js";
import { groupTitle } from "./groups.js";
import { adjust, choose, chosenDeck, currentFigures, currentGame, state } from "./state.js";
import { capital, deckTitle, fieldName, number, percent } from "./words.js";

const MOST_COLUMNS = 8;
let typing = false;

export function startOdds() {
  /** @param {"hand" | "at-least"} id */
  const whole = (id) => (/^\d{1,6}$/.test(byId(id).value) ? Number(byId(id).value) : null);
  byId("deck").addEventListener("change", () => choose({ deck: byId("deck").value, selector: "", hand: null }));
  byId("hand").addEventListener("input", () => choose({ hand: whole("hand") }));
  byId("at-least").addEventListener("input", () => choose({ atLeast: whole("at-least") ?? 1 }));
  byId("selector").addEventListener("input", () => choose({ selector: byId("selector").value.trim() }));
  byId("selector").addEventListener("focus", () => (typing = true));
  for (const id of ["hand", "at-least"]) byId(id).addEventListener("blur", () => adjust());
  byId("pick").addEventListener("change", () => {
    typing = !byId("pick").value;
    choose({ selector: byId("pick").value || currentFigures().odds.selector });
  });
}

export function drawOdds() {
  const { odds } = currentFigures();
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
    /** @param {(typeof columns)[number]} column */
    const update = (column) => {
      setText(held, column.label);
      setText(chance, percent(column.chance, 0));
      node.style.setProperty("--share", String(column.chance / tallest));
      node.classList.toggle("enough", column.from >= odds.at_least);
    };
    return { node, update };
  });
}

/**
 * @param {string} selector
 * @param {number} hand
 */
function drawQuestion(selector, hand) {
  const deck = chosenDeck();
  byId("deck-label").hidden = currentGame().decks.length < 2;
  setOptions(byId("deck"), currentGame().decks.map(({ name }) => [name, deckTitle(name)]), deck.name);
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
