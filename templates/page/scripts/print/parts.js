// What the download holds: each part with its files, and the cards that have changed.

/** @import { Picture } from "../frame/types.js" */
import { button } from "../frame/controls.js";
import { byId, element, keep, keepSame, setText, showText } from "../frame/dom.js";
import { makePicture } from "../frame/picture.js";
import { download } from "../frame/server.js";
import { capital, counted, number } from "../frame/words.js";
import { askAgain, mine, wanted } from "./answers.js";
import { wordsFor } from "./wording.js";

/** @typedef {{name: string, about: string, sheets: number, sides: string, optional: boolean, picture: Picture}} PdfFile */
/** @typedef {{kind: string, state: string, files: PdfFile[]}} Part */
/** @typedef {{total: number, holds: string, cards: [string, number][]}} Named */

/** @type {Record<string, string>} */
const STATES = { "left-out": "Left out", same: "As you printed it", changed: "Changed", offered: "Changed; tick it if the old one will not do", unknown: "Not printed from here" };
const FEW = 6; // changed cards that are listed without a click

/** @param {Part[]} parts */
export function drawParts(parts) {
  keep(byId("print-parts"), parts, ({ kind }) => kind, makePart);
}

/** @param {{print: Named, takeOut: Named} | null} changes */
export function drawChanges(changes) {
  const lists = changes ? [{ heading: "To print", ...changes.print }, { heading: "To take out of your game", ...changes.takeOut }] : [];
  keepSame(byId("print-changes"), lists.filter(({ total }) => total), ({ heading, total, holds, cards }) => {
    const items = cards.map(([name, copies]) => element("li", {}, `${number(copies)} × `, element("bdi", {}, name)));
    const unnamed = total - cards.reduce((sum, [, copies]) => sum + copies, 0);
    if (unnamed) items.push(element("li", {}, `and ${number(unnamed)} more`));
    const summary = element("summary", {}, `${heading}: ${holds}`);
    return element("details", { open: cards.length <= FEW }, summary, element("ul", {}, ...items));
  });
}

/** @param {Part} first */
function makePart({ kind }) {
  const box = element("input", { type: "checkbox", onchange: toggle });
  const name = element("b", {}, wordsFor("part", kind).label);
  const [status, files] = [element("span", { class: "quiet" }), element("ul")];
  const [summary, extras] = [element("summary", { class: "quiet" }), element("ul")];
  const folded = element("details", {}, summary, extras);
  const head = kind === "guide" ? "" : element("div", { class: "row" }, element("label", { class: "tick" }, box, name), status);

  function toggle() {
    const others = mine.get().leftOut.filter((other) => other !== kind);
    mine.set({ leftOut: box.checked ? others : [...others, kind], ...(kind === "box" && { newBox: box.checked }) });
  }

  /** @param {Part} now */
  function update(now) {
    box.checked = now.state !== "same" && (now.state !== "offered" || mine.get().newBox) && !mine.get().leftOut.includes(kind);
    box.disabled = now.state === "same";
    showText(status, STATES[now.state] ?? (now.state === "new" && !now.files.length && "There is none on this paper"));
    const optional = now.files.filter((file) => file.optional);
    keep(files, now.files.filter((file) => !file.optional), (file) => file.name, makeFile);
    keep(extras, optional, (file) => file.name, makeFile);
    setText(summary, `${counted(optional.length, "extra")}, to print if you like`);
    folded.hidden = !optional.length;
  }

  return { node: element("li", {}, head, files, folded), update };
}

/** @param {PdfFile} first */
function makeFile({ name }) {
  const [picture, about, how] = [makePicture(), element("span"), element("span", { class: "quiet" })];
  const fetchAlone = () => download("print/bundle", { ...wanted(), name }).then(askAgain);
  const alone = button(`Download only ${name}`, fetchAlone, { icon: "download-simple", iconOnly: true, kind: "plain" });
  const node = element("li", { class: "print-file" }, element("div", {}, picture.node), element("p", {}, about, how), alone);

  /** @param {PdfFile} file */
  function update(file) {
    picture.update(file.picture, "");
    setText(about, capital(file.about));
    setText(how, `${counted(file.sheets, "sheet")}, ${file.sides}`);
  }

  return { node, update };
}
