// A minus and a plus: round a count that can be typed for one card, and round the total for a group.

/** @import { Card } from "./types.js" */
import { element, setAttribute, setText } from "./dom.js";
import { MOST_COPIES, changeIn, recount, totalOf } from "./state.js";
import { number } from "./words.js";

/** @param {string} focusKey */
export function makeStepper(focusKey, isGroup = false) {
  /** @type {Card[]} */
  let cards = [];
  /** @param {number} by */
  const step = (by) => {
    recount(cards, (count) => count + by);
    settle();
  };
  const settle = () => {
    if (middle instanceof HTMLInputElement) middle.value = String(totalOf(cards));
  };
  const typed = () => {
    if (middle instanceof HTMLInputElement && /^\d+$/.test(middle.value)) recount(cards, () => Number(middle.value));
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
