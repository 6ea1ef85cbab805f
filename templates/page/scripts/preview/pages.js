// The sheets, rulebook, board, box and guide, page by page as they will print.

/** @import { Picture } from "../frame/types.js" */
/** @import { PdfFile } from "./types.js" */
import { showPage } from "./closeup.js";
import { byId, element, keep, setAttribute, setText, showText } from "../frame/dom.js";
import { makeFileHead } from "./download.js";
import { makePicture } from "../frame/picture.js";
import { problemList } from "../frame/problems.js";
import { state } from "../frame/state.js";
import { answers, shownKind } from "./state.js";

const PAGE_WIDTHS = [280, 220, 150, 118]; // as a card's millimetres: the fewer a file's pages, the larger

export function drawPages() {
  const [kind, errors] = [shownKind(), state.refused.pages];
  const pages = answers().pages?.kind === kind ? answers().pages : null;
  const files = pages?.files ?? [];
  keep(byId("files"), files, (file) => `${kind} ${file.name}`, (file) => makeFile(kind, file));
  problemList(byId("page-problems"), errors ?? pages?.problems ?? []);
  const waiting = errors ? "These pages come back once that is mended." : "Laying out the pages…";
  showText(byId("no-pages"), pages ? !files.length && "This game, on this paper, has nothing to print here." : waiting);
}

/**
 * @param {string} kind
 * @param {PdfFile} file
 */
function makeFile(kind, { name }) {
  const head = makeFileHead(kind, name);
  const list = element("ol", { class: "tiles" });

  /** @param {PdfFile} file */
  function update(file) {
    head.update(file);
    list.style.setProperty("--card-width", String(PAGE_WIDTHS[Math.min(file.pages.length, PAGE_WIDTHS.length) - 1]));
    keep(list, file.pages, (_, index) => index, () => makePage(name));
  }

  return { node: element("section", { class: "deck" }, head.node, list), update };
}

/** @param {string} file */
function makePage(file) {
  let at = 0;
  const picture = makePicture();
  const name = element("span", { class: "name" });
  const face = element("button", { class: "face", onclick: () => showPage(file, at) }, picture.node);

  /** @type {(page: Picture, index: number) => void} */
  function update(page, index) {
    at = index;
    picture.update(page, `Page ${at + 1}`);
    setAttribute(face, "aria-label", `Look closer at page ${at + 1} of ${file}`);
    setText(name, `Page ${at + 1}`);
  }

  return { node: element("li", { class: "tile" }, face, name), update };
}
