// How the chosen deck is made up: a bar for each group, with a mark where it stood before.

import { byId, element, keep, setText, setVariables } from "../frame/dom.js";
import { grouping, groupsOf } from "./groups.js";
import { changeIn, totalOf } from "./counts.js";
import { askedDeck } from "./state.js";
import { deckTitle, fieldName, number, percent } from "../frame/words.js";

const MOST_BARS = 20;

export function drawChart() {
  const deck = askedDeck();
  const field = deck.groupings.includes(grouping()) ? grouping() : (deck.groupings[0] ?? "name");
  const groups = groupsOf(deck.cards, field);
  const rest = groups.length > MOST_BARS ? groups.splice(MOST_BARS - 1) : [];
  if (rest.length) groups.push({ title: `${number(rest.length)} others`, cards: rest.flatMap((group) => group.cards) });
  const bars = groups.map(({ title = "", swatch, cards }) => {
    const count = totalOf(cards);
    return { title, swatch, count, was: count - changeIn(cards) };
  });
  const longest = Math.max(1, ...bars.flatMap((bar) => [bar.count, bar.was]));
  const total = totalOf(deck.cards) || 1;
  setText(byId("chart-title"), `${deckTitle(deck.name)} by ${fieldName(field)}`);
  keep(byId("chart"), bars.map((bar) => ({ ...bar, longest, total })), (_, index) => index, makeBar);
}

function makeBar() {
  const [name, bar, copies, share] = [element("span", { dir: "auto" }), element("i"), element("b"), element("small")];
  const node = element("li", {}, name, bar, copies, share);

  /** @param {{title: string, swatch?: string | null, count: number, was: number, longest: number, total: number}} bar */
  function update({ title, swatch, count, was, longest, total }) {
    setText(name, title);
    setText(copies, number(count));
    setText(share, percent(count / total, 0));
    node.title = count === was ? title : `${title}: was ${number(was)}`;
    node.classList.toggle("changed", count !== was);
    setVariables(node, { share: count / longest, was: was / longest, swatch: swatch ?? "" });
  }

  return { node, update };
}
