// The card of the cursor's row, front and back, with its picture's controls and its problems.

/** @import { Card } from "../frame/types.js" */
import { button, dialog, dropZone } from "../frame/controls.js";
import { element, keepSame, setAttribute, setText, setVariables, showText } from "../frame/dom.js";
import { aspectOf, makePicture } from "../frame/picture.js";
import { problemList } from "../frame/problems.js";
import { cardBy, problemsOn, redraw, state } from "../frame/state.js";
import { capital, number, sentence } from "../frame/words.js";
import { cropPicture } from "./crop.js";
import { draftOf } from "./draft.js";
import { chooseIcon, choosePicture, givePicture, pictureRole, takePictures } from "./pictures.js";
import { cursor, shownRow } from "./selection.js";
import { columnFor, isBlank, isSaving, store, textAt } from "./store.js";
import { isTyping } from "./typing.js";
import { isFile } from "./uses.js";

let turned = ""; // the card whose back is shown
let stepped = ""; // the card that was stepped to, among those of one row
/** @type {Card | undefined} */
let shown;

const cardsOfRow = () => store.rows[shownRow()]?.cards ?? [];
export const currentHandle = () => (cardsOfRow().includes(stepped) ? stepped : cardsOfRow().at(0));
/** @param {string} handle */
export const stepTo = (handle) => (stepped = handle);

const [large, small] = [makePicture(), makePicture()];
const enlarging = element("button", { class: "grid-face", "aria-label": "Enlarge the card", onclick: enlarge }, large.node);
const turning = element("button", { class: "grid-face other", onclick: turn }, element("small"), small.node);
const absence = element("p", { class: "grid-absence" });
const stage = element("div", { class: "stage grid-stage" }, enlarging, absence);
const [title, about, place] = [element("h3", { dir: "auto" }), element("p", { class: "quiet" }), element("span", { "aria-live": "polite" })];
/** @type {(words: string, by: number, sign: string) => HTMLElement} */
const stepButton = (words, by, sign) => button(words, () => step(by), { icon: sign, iconOnly: true, kind: "plain" });
const stepper = element("div", { class: "row grid-stepper" }, stepButton("Previous card of this row", -1, "caret-left"), place, stepButton("Next card of this row", 1, "caret-right"));
const tools = {
  picture: button("Picture", () => choosePicture(), { icon: "image" }),
  icon: button("Icon", chooseIcon, { icon: "smiley" }),
  crop: button("Crop", () => cropPicture(currentHandle() ?? "", shownRow()), { icon: "crop" }),
  remove: button("Remove picture", () => givePicture(""), { kind: "link" }),
};
const toolRow = element("div", { class: "grid-art", role: "group", "aria-label": "The card's picture" }, ...Object.values(tools));
const [problems, rowProblems] = [element("ul"), element("ul", { class: "stack" })];
/** @type {(typed: string, shown: Node | string) => Node[]} */
const tip = (typed, shown) => [element("dt", {}, element("kbd", {}, typed)), element("dd", {}, shown)];
const iconTip = element("div", {}, ...tip("[sword]", "an icon, by its name"));
const tipList = [element("div", {}, ...tip("**bold**", element("b", {}, "bold"))), element("div", {}, ...tip("*italic*", element("i", {}, "italic"))), iconTip];
const tips = element("section", { class: "grid-tips" }, element("h3", {}, "Writing on a card"), element("dl", {}, ...tipList, element("div", {}, ...tip("Shift+Enter", "a new line"))));
const details = element("section", {}, element("div", { class: "grid-caption" }, element("div", {}, title, about), turning), stepper, toolRow, problems, rowProblems);
export const liveCard = element("aside", { class: "sidebar grid-live", "aria-label": "The card" }, stage, details, tips);
dropZone(stage, (files) => takePictures(files, { row: shownRow(), column: cursor().column }));

// The back is only a look at one card: the next, and any typing, show the front again.
const side = () => (shown?.back && turned === shown.handle ? "back" : "front");

function turn() {
  turned = side() === "back" ? "" : (shown?.handle ?? "");
  redraw();
}

/** @param {number} by */
function step(by) {
  const cards = cardsOfRow();
  stepTo(cards.at((cards.indexOf(currentHandle() ?? "") + by) % cards.length) ?? "");
  redraw();
}

function enlarge() {
  const faces = [shown?.front, shown?.back].flatMap((face, index) => {
    if (!face) return [];
    const picture = makePicture();
    picture.update(face, index ? "Its back" : "Its front");
    return [picture.node];
  });
  const list = element("ul");
  problemList(list, problemsOn(shown?.handle));
  dialog(shown?.title ?? "", [element("div", { class: "grid-enlarged" }, ...faces), list], { wide: faces.length > 1 });
}

export function drawLiveCard() {
  const [index, handle] = [shownRow(), currentHandle()];
  const [row, cards, marks] = [store.rows[index], cardsOfRow(), store.marks.get(index) ?? []];
  shown = state.readable ? cardBy(handle ?? "") : undefined;
  setAttribute(stage, "data-card", handle ?? "");
  if (turned !== handle || isTyping()) turned = "";
  drawFaces();
  showText(absence, !shown && whyNoCard());
  showText(title, shown && (capital(shown.title) || "No name"));
  const copies = shown && (shown.count === 1 ? "1 copy" : `${number(shown.count)} copies`);
  const remark = row?.twin ? `, with row ${row.twin}, which is the same` : shown?.count === 0 ? ", so it is not printed" : "";
  showText(about, copies && copies + remark);
  stepper.hidden = cards.length < 2;
  setText(place, `Design ${cards.indexOf(handle ?? "") + 1} of this row's ${number(cards.length)}`);
  drawTools(index);
  const own = problemsOn(shown?.handle);
  problemList(problems, own);
  const others = marks.filter(({ message }) => !own.some((problem) => problem.message === message)).slice(0, 5);
  rowProblems.hidden = !others.length;
  keepSame(rowProblems, others, ({ level, message }) => element("li", { class: `notice ${level}` }, sentence(message)));
}

function drawFaces() {
  enlarging.hidden = !shown;
  turning.hidden = !shown?.back;
  if (!shown) return;
  const other = side() === "back" ? "front" : "back";
  setVariables(liveCard, { aspect: aspectOf(shown.front) });
  large.update((side() === "front" && draftOf(shown.handle)) || shown[side()], `The ${side()} of ${shown.title}`);
  large.mark(problemsOn(shown.handle));
  small.update(shown[other], "", shown.front);
  setAttribute(turning, "aria-label", `Show the ${other}`);
  setText(/** @type {Element} */ (turning.firstElementChild), other === "back" ? "Back" : "Front");
}

/** @param {number} index */
function drawTools(index) {
  const role = pictureRole(cursor().column);
  const key = columnFor(role)?.key ?? "";
  const [own, given] = [textAt(index, key), textAt(index, key) || (store.rows[index]?.inherited.get(key) ?? "")];
  toolRow.hidden = !store.rows[index] || !["table", "entries"].includes(store.table?.kind ?? "");
  tools.icon.hidden = role !== "image" || !store.table?.settings?.icons;
  tools.crop.disabled = role !== "image" || !shown || !isFile(given);
  tools.remove.hidden = !own;
  tips.hidden = !columnFor("text");
  iconTip.hidden = !store.table?.settings?.icons;
}

function whyNoCard() {
  const row = store.rows[shownRow()];
  if (!row || isBlank(row)) return "Type in this row, and its card appears here.";
  if (isSaving() || !state.game) return "";
  if (!state.readable || state.problems.some(({ level }) => level === "error")) return "This card appears once the problem is mended.";
  return "This row makes no card in this deck.";
}
