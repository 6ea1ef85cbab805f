// A minus and a plus: round a count that can be typed for one card, and round the total for a group.

/** @import { Card } from "../frame/types.js" */
import { element, setAttribute, setText } from "../frame/dom.js";
import { toast } from "../frame/toasts.js";
import { number } from "../frame/words.js";
import { MOST_COPIES, changeIn, recount, stepEach, totalOf } from "./counts.js";

/** @param {string} focusKey */
export function makeStepper(focusKey, isGroup = false) {
  /** @type {Card[]} */
  let cards = [];
  /** @param {number} by */
  const step = (by) => {
    if (isGroup) stepEach(cards, by);
    else recount(cards[0], totalOf(cards) + by);
    settle();
  };
  const settle = () => {
    if (!(middle instanceof HTMLInputElement)) return;
    middle.value = String(totalOf(cards));
  };
  const typed = () => {
    if (!(middle instanceof HTMLInputElement)) return;
    const isCount = /^\d+$/.test(middle.value) && Number(middle.value) <= MOST_COPIES;
    if (isCount) recount(cards[0], Number(middle.value));
    else if (middle.value) toast(`A count is a whole number, from 0 to ${number(MOST_COPIES)}.`, { level: "error", seconds: 5 });
  };
  /** @type {(sign: string, by: number) => HTMLButtonElement} */
  const button = (sign, by) => element("button", { "data-focus": focusKey + sign, onclick: () => step(by) }, sign);
  const [fewer, more] = [button("−", -1), button("+", 1)];
  const middle = isGroup
    ? element("b")
    : element("input", { type: "number", min: 0, max: MOST_COPIES, "data-focus": focusKey, oninput: typed, onblur: settle });
  const node = element("span", { class: "stepper" }, fewer, middle, more);
  let shown = "";

  /** @type {(newCards: Card[], title: string) => void} */
  function update(newCards, title) {
    cards = newCards;
    const [total, changed] = [totalOf(cards), changeIn(cards) !== 0];
    const showing = `${total} ${changed} ${title}`;
    if (shown === showing) return;
    shown = showing;
    setAttribute(fewer, "aria-label", isGroup ? `One fewer of each: ${title}` : `One fewer ${title}`);
    setAttribute(more, "aria-label", isGroup ? `One more of each: ${title}` : `One more ${title}`);
    setAttribute(fewer, "aria-disabled", total === 0); // a disabled button would lose the focus
    node.classList.toggle("changed", changed);
    if (!(middle instanceof HTMLInputElement)) {
      setText(middle, number(total));
      [fewer.title, more.title] = ["One fewer of each card", "One more of each card"];
    } else {
      setAttribute(middle, "aria-label", `Copies of ${title}`);
      if (middle.value === "" || Number(middle.value) !== total) settle();
    }
  }

  return { node, update };
}
