// Blocks as lines on the screen, and the way between a place there and a place in the blocks.

/** @import { Block, Cell } from "./blocks.js" */
/** @import { Draft, Point } from "./changing.js" */
import { icon } from "../frame/controls.js";
import { element, keep, setAttribute } from "../frame/dom.js";
import { worstOf } from "../frame/state.js";
import { kindOf, writtenBlock } from "./blocks.js";
import { closes, meaningOf, opens, standsAlone } from "./helpers.js";

/** @typedef {{line?: number, level?: string}} Mark */

const FOOTHOLD = "\u200b"; // a caret needs some text to stand in

/**
 * The number of each block's first line in the file.
 * @param {Block[]} blocks
 */
export function lineNumbers(blocks) {
  let line = 1;
  return blocks.map((block) => {
    const first = line + block.gap.split("\n").length - 1;
    line += writtenBlock(block).split("\n").length - 1;
    return first;
  });
}

/** @type {(root: HTMLElement, blocks: Block[], marks: Mark[]) => void} */
export function drawBlocks(root, blocks, marks) {
  const lines = lineNumbers(blocks);
  let [depth, number] = [0, 0];
  keep(root, blocks, (block) => block, (block) => ({ node: makeLine(block) }));
  for (const [index, block] of blocks.entries()) {
    const [node, isAlone] = [root.children[index], standsAlone(block)];
    const own = marks.filter(({ line = 0 }) => line >= lines[index] && line < (lines[index + 1] ?? Infinity));
    const isCounting = index > 0 && kindOf(blocks[index - 1]) === "number";
    number = isCounting ? number + 1 : parseInt(block.sign);
    if (isAlone) depth += block.cells.filter(opens).length;
    setAttribute(node, "data-level", worstOf(own) ?? "");
    setAttribute(node, "data-number", kindOf(block) === "number" ? number : "");
    setAttribute(node, "data-depth", Math.min(depth, 2));
    if (isAlone) depth = Math.max(0, depth - block.cells.filter(closes).length);
  }
}

/** @param {Block} block */
function makeLine(block) {
  const { cells, prompt } = block;
  const alone = closes(cells[0]) && cells.length === 1 ? "end" : opens(cells[0]) ? "alone opening" : "alone";
  const node = element("div", { class: standsAlone(block) ? alone : kindOf(block), dir: "auto", "data-prompt": cells.length ? null : prompt?.slice(1, -1) });
  for (let at = 0; at < cells.length; ) {
    const first = cells[at];
    const next = first.isHelper ? at + 1 : cells.findIndex((cell, index) => index > at && (cell.isHelper || !isAlike(cell, first)));
    const end = next < 0 ? cells.length : next;
    const classes = [first.bold && "bold", first.italic && "italic"].filter(Boolean).join(" ");
    if (first.isHelper && !at) node.append(element("span", { "data-at": 0, "data-length": 0 }, FOOTHOLD));
    if (first.isHelper) node.append(makeChip(first, at, classes, standsAlone(block)));
    else node.append(element("span", { class: classes, "data-at": at, "data-length": end - at }, cells.slice(at, end).map((cell) => cell.text).join("")));
    if (first.isHelper && (cells[end]?.isHelper ?? end === cells.length)) node.append(element("span", { "data-at": end, "data-length": 0 }, FOOTHOLD));
    at = end;
  }
  if (!cells.length) node.append(element("br"));
  return node;
}

/** @type {(one: Cell, other: Cell) => boolean} */
const isAlike = (one, other) => !one.bold === !other.bold && !one.italic === !other.italic;

/** @type {(cell: Cell, at: number, classes: string, isAlone: boolean) => HTMLElement} */
function makeChip({ text }, at, classes, isAlone) {
  const { words, icon: sign } = meaningOf(text);
  const chip = element("span", { class: `helper ${classes}`, contenteditable: "false", "data-at": at }, sign ? icon(sign) : "", element("span", {}, words));
  if (isAlone && sign) chip.append(element("button", { class: "plain", tabindex: -1, "aria-label": `Remove: ${words}`, title: "Remove" }, icon("x")));
  return chip;
}

/** @type {(root: HTMLElement, blocks: Block[], node: Node, offset: number) => Point} */
export function pointAt(root, blocks, node, offset) {
  if (node === root) return offset < blocks.length ? { block: offset, cell: 0 } : { block: blocks.length - 1, cell: blocks[blocks.length - 1].cells.length };
  const block = Math.max(0, [...root.children].findIndex((line) => line.contains(node)));
  const line = root.children[block];
  const run = node === line ? line.children[offset] : [...line.children].find((child) => child.contains(node));
  if (!run?.hasAttribute("data-at")) return { block, cell: blocks[block].cells.length };
  const length = Number(run.getAttribute("data-length") ?? 1);
  const within = node === line ? 0 : node === run ? offset && length : Math.min(offset, length);
  return { block, cell: Number(run.getAttribute("data-at")) + within };
}

/** @type {(root: HTMLElement, draft: Draft) => void} */
export function showSelection(root, { from, to }) {
  /** @type {(point: Point) => [Node, number]} */
  const place = ({ block, cell }) => {
    const line = root.children[block];
    for (const run of line.querySelectorAll("[data-length]")) {
      const [within, length] = [cell - Number(run.getAttribute("data-at")), Number(run.getAttribute("data-length"))];
      if (within >= 0 && within <= length) return [run.firstChild ?? run, length ? within : FOOTHOLD.length];
    }
    return [line, 0];
  };
  getSelection()?.setBaseAndExtent(...place(from), ...place(to));
  root.children[to.block].scrollIntoView({ block: "nearest" });
}
