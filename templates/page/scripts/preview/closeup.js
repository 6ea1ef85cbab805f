// One card or page, large, with the way to its neighbours.

/** @import { Card, Picture } from "../frame/types.js" */
import { between } from "../frame/basics.js";
import { button } from "../frame/buttons.js";
import { element, keep, keepSame, setAttribute, setText } from "../frame/dom.js";
import { makePicture } from "../frame/picture.js";
import { problemList } from "../frame/problems.js";
import { allCards, go, isEditor, problemsOn, redraw } from "../frame/state.js";
import { answers, byId } from "./state.js";
import { makeStepper } from "./stepper.js";
import { capital, fieldName } from "../frame/words.js";

/** @typedef {{title: string, card?: Card, pictures: [description: string, picture: Picture][]}} Subject */

const stepper = makeStepper("closeup");

/**
 * The subject is looked up afresh, so that it follows the files.
 * @type {{at: number, length: number, subject: (at: number) => Subject | null}}
 */
let open = { at: 0, length: 0, subject: () => null };

/**
 * @param {string} key
 * @param {string[]} keys
 */
export function showCard(key, keys) {
  show(keys.indexOf(key), keys.length, (at) => {
    const card = allCards().find((card) => card.key === keys[at]);
    if (!card) return null;
    /** @type {Subject["pictures"]} */
    const sides = [["Front", card.front]];
    if (card.back) sides.push(["Back", card.back]);
    return { title: capital(card.title), card, pictures: sides };
  });
}

/**
 * @param {string} name
 * @param {number} index
 */
export function showPage(name, index) {
  const pages = () => answers().pages?.files.find((file) => file.name === name)?.pages ?? [];
  show(index, pages().length, (at) => {
    const title = `Page ${at + 1} of ${pages().length}`;
    return pages()[at] && { title, pictures: [[title, pages()[at]]] };
  });
}

/**
 * @param {number} at
 * @param {number} length
 * @param {(at: number) => Subject | null} subject
 */
function show(at, length, subject) {
  open = { at, length, subject };
  if (!byId("closeup").open) byId("closeup").showModal();
  redraw();
}

/** @param {number} by */
function move(by) {
  open.at = between(open.at + by, 0, open.length - 1);
  redraw();
}

function editCard() {
  byId("closeup").close();
  go({ view: "grid", card: open.subject(open.at)?.card?.handle });
}

export function startCloseup() {
  byId("closeup-stepper").append(element("b", {}, isEditor ? "Try copies" : "Copies"), stepper.node);
  if (isEditor) byId("closeup-facts").append(button("Edit this card", editCard, { icon: "pencil-simple" }));
  byId("previous").addEventListener("click", () => move(-1));
  byId("next").addEventListener("click", () => move(1));
  byId("closeup").addEventListener("keydown", ({ key, target }) => {
    const by = { ArrowLeft: -1, ArrowRight: 1 }[key];
    if (by && !(target instanceof HTMLInputElement)) move(by);
  });
}

export function drawCloseup() {
  const dialog = byId("closeup");
  if (!dialog.open) return;
  const subject = open.subject(open.at);
  if (!subject) return dialog.close();
  const { title, card, pictures } = subject;
  setText(byId("closeup-title"), title);
  setAttribute(byId("previous"), "aria-disabled", open.at === 0);
  setAttribute(byId("next"), "aria-disabled", open.at === open.length - 1);
  dialog.classList.toggle("of-page", !card);
  keep(byId("closeup-pictures"), pictures, (_, index) => index, () => {
    const picture = makePicture();
    return { node: picture.node, update: ([description, shown]) => picture.update(shown, description) };
  });
  byId("closeup-facts").hidden = !card;
  problemList(byId("closeup-problems"), problemsOn(card?.handle));
  if (!card) return;
  setAttribute(byId("closeup-pictures"), "data-card", card.handle);
  stepper.update([card], card.title);
  keepSame(byId("closeup-fields"), [...Object.entries(card.fields), ["written in", card.place]], ([field, value]) =>
    element("div", {}, element("dt", {}, capital(fieldName(field))), element("dd", { dir: "auto" }, value)),
  );
}
