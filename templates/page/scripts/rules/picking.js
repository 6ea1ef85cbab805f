// Choosing one of the game's cards by its picture.

/** @import { Picture } from "../frame/types.js" */
import { button, complain, dialog, field } from "../frame/controls.js";
import { element, showText } from "../frame/dom.js";
import { makePicture } from "../frame/picture.js";
import { ask } from "../frame/server.js";
import { number } from "../frame/words.js";

/** @typedef {{title: string, selector: string}} Picked */

/**
 * @param {string} title
 * @param {boolean} isCounting whether all the cards may be picked, which have no selector
 * @returns {Promise<Picked | null>}
 */
export async function pickCard(title, isCounting) {
  /** @type {Picked | null} */
  let picked = null;
  const find = element("input", { type: "search", autocomplete: "off", oninput: load });
  const list = element("div", { class: "rules-cards" });
  const remark = element("p", { class: "quiet", role: "status" });
  const hint = isCounting ? "The number in the rulebook stays true when you change the cards." : "The picture follows when you change the card.";
  const all = isCounting ? [button("All the cards", () => choose({ title: "", selector: "" }))] : [];
  const top = element("div", { class: "row" }, field("Find", find), ...all);
  const shown = dialog(title, [element("p", { class: "quiet" }, hint), top, list, remark], { wide: true, class: "rules-picker" });

  /** @param {Picked} card */
  function choose(card) {
    picked = card;
    shown.close();
  }

  async function load() {
    const typed = find.value;
    /** @type {{cards: (Picked & {count: number, picture: Picture})[], more: number} | void} */
    const found = await ask("rules/cards", { find: typed }).catch(complain);
    if (!found || typed !== find.value) return;
    list.replaceChildren();
    for (const card of found.cards) {
      const picture = makePicture();
      const name = element("span", { dir: "auto" }, isCounting ? `${card.title} (${number(card.count)})` : card.title);
      list.append(element("button", { class: "choice", onclick: () => choose(card) }, picture.node, name));
      picture.update(card.picture, "");
    }
    showText(remark, found.more ? `Type a name to find the other ${number(found.more)}.` : !found.cards.length && "No card has that name.");
  }

  load();
  await shown.closed;
  return picked;
}
