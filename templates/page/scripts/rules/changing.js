// What typing and the toolbar do to the blocks. Each gives new blocks, and leaves the old ones as they were.

/** @import { Block, Cell } from "./blocks.js" */
import { SIGN, blocksOf, kindOf } from "./blocks.js";
import { closes, opens, setsIn, standsAlone } from "./helpers.js";

/** @typedef {{block: number, cell: number}} Point */
/** @typedef {{blocks: Block[], from: Point, to: Point}} Draft The blocks, and what is selected in them. */
/** @typedef {{bold?: boolean, italic?: boolean}} Style */

/** @type {Block} */
const EMPTY = { gap: "\n\n", sign: "", cells: [] };

/** @type {(blocks: Block[], block: number, cell?: number) => Draft} */
export const caretAt = (blocks, block, cell = blocks[block].cells.length) => ({ blocks, from: { block, cell }, to: { block, cell } });
/** @param {Draft} draft */
export const isCaret = ({ from, to }) => from.block === to.block && from.cell === to.cell;
/** @param {Block} block */
const isItem = (block) => ["bullet", "number"].includes(kindOf(block));

/**
 * Puts `added` in place of `count` blocks. Items of one list touch; a blank line parts all else that is new.
 * @type {(blocks: Block[], start: number, count: number, added: Block[]) => Block[]}
 */
function spliced(blocks, start, count, added) {
  const [next, removed] = [blocks.toSpliced(start, count, ...added), blocks.slice(start, start + count)];
  /** @param {0 | -1} end */
  const keepsSign = (end) => count > 0 && added.at(end)?.sign === removed.at(end)?.sign;
  for (let at = start; at <= start + added.length && at < next.length; at++) {
    const [above, block] = [next[at - 1], next[at]];
    const isAsItWas = (at === start && keepsSign(0)) || (at === start + added.length && keepsSign(-1));
    const touches = above && ((isItem(block) && kindOf(block) === kindOf(above)) || [above, block].every((row) => row.cells[0]?.text === "|"));
    const mayStay = above && (isAsItWas || closes(block.cells[0]));
    const newGap = touches ? "\n" : "\n\n";
    const gap = mayStay ? block.gap || "\n" : newGap;
    next[at] = { ...block, gap: above ? gap : (blocks[0]?.gap ?? "") };
  }
  return next.length ? next : [{ ...EMPTY, gap: "" }];
}

/**
 * A helper that opens or ends a part takes the rest of its set with it.
 * @param {Draft} draft
 */
export function withoutSelection(draft) {
  if (isCaret(draft)) return draft;
  const { blocks, from, to } = draft;
  const [head, tail] = [blocks[from.block].cells.slice(0, from.cell), blocks[to.block].cells.slice(to.cell)];
  const ends = [{ ...blocks[from.block], cells: head }, { ...blocks[to.block], cells: tail }];
  const staysApart = from.block !== to.block && ends.some(standsAlone);
  let next = spliced(blocks, from.block, to.block - from.block + 1, staysApart ? ends : [{ ...ends[0], cells: [...head, ...tail] }]);
  const left = new Set(next.flatMap((block) => block.cells));
  const orphans = new Set(setsIn(blocks).filter((set) => set.some((cell) => !left.has(cell))).flat());
  let caret = from.block;
  for (let at = next.length - 1; orphans.size && at >= 0; at--) {
    const cells = next[at].cells.filter((cell) => !orphans.has(cell));
    if (cells.length === next[at].cells.length) continue;
    const goes = !cells.length && at !== from.block;
    next = spliced(next, at, 1, goes ? [] : [{ ...next[at], cells }]);
    if (goes && at < from.block) caret--;
  }
  return caretAt(next, caret, Math.min(from.cell, next[caret].cells.length));
}

/** @type {(draft: Draft, cells: Cell[]) => Draft} */
function withCells(draft, cells) {
  let room = withoutSelection(draft);
  if (standsAlone(room.blocks[room.from.block])) room = withNewBlock(room);
  const { blocks, from } = room;
  const block = blocks[from.block];
  return caretAt(blocks.with(from.block, { ...block, cells: block.cells.toSpliced(from.cell, 0, ...cells) }), from.block, from.cell + cells.length);
}

/**
 * `- ` or `1. ` at the start of a line begins a list, as in a word processor.
 * @type {(draft: Draft, text: string, style: Style) => Draft}
 */
export function withTyping(draft, text, style) {
  const typed = withCells(draft, text.split("").map((letter) => ({ text: letter, ...style })));
  const { sign, cells } = typed.blocks[typed.from.block];
  const start = cells.slice(0, typed.from.cell).map((cell) => cell.text).join("");
  if (sign || start.match(SIGN)?.[0] !== start) return typed;
  return caretAt(spliced(typed.blocks, typed.from.block, 1, [{ ...EMPTY, sign: start, cells: cells.slice(start.length) }]), typed.from.block, 0);
}

/**
 * Enter. In a list it starts the next item, and on an empty one it ends the list.
 * @param {Draft} draft
 * @returns {Draft}
 */
export function withNewBlock(draft) {
  const { blocks, from } = withoutSelection(draft);
  const block = blocks[from.block];
  if (standsAlone(block)) {
    const at = from.block + (from.cell ? 1 : 0);
    return caretAt(spliced(blocks, at, 0, [EMPTY]), at);
  }
  if (block.sign && !block.cells.length && !block.prompt) return withSign(caretAt(blocks, from.block), "");
  const sign = isItem(block) ? block.sign.replace(/\d+/, (number) => String(Number(number) + 1)) : "";
  const [head, tail] = [block.cells.slice(0, from.cell), block.cells.slice(from.cell)];
  const isAtStart = !head.length && tail.length > 0 && !isItem(block);
  const pair = isAtStart ? [EMPTY, block] : [{ ...block, cells: head }, { ...EMPTY, sign, cells: tail }];
  return caretAt(spliced(blocks, from.block, 1, pair), from.block + 1, 0);
}

/**
 * Backspace (-1) or Delete (1).
 * @type {(draft: Draft, way: -1 | 1) => Draft}
 */
export function withOneLess(draft, way) {
  if (!isCaret(draft)) return withoutSelection(draft);
  const { blocks, from } = draft;
  const [block, other] = [blocks[from.block], blocks[from.block + way]];
  const beside = way < 0 ? block.cells.slice(0, from.cell) : block.cells.slice(from.cell);
  if (beside.length) {
    const letters = [...new Intl.Segmenter().segment(beside.map((cell) => (cell.isHelper ? "\ufffc" : cell.text)).join(""))];
    const cell = from.cell + way * (letters.at(way < 0 ? -1 : 0)?.segment.length ?? 1);
    return withoutSelection({ ...draft, [way < 0 ? "from" : "to"]: { block: from.block, cell } });
  }
  if (way < 0 && block.sign && !block.prompt) return withSign(draft, "");
  if (!other) return draft;
  if (!block.cells.length) return way < 0 ? caretAt(spliced(blocks, from.block, 1, []), from.block - 1) : caretAt(spliced(blocks, from.block, 1, []), from.block, 0);
  const upper = Math.min(from.block, from.block + way);
  if (!other.cells.length) return caretAt(spliced(blocks, from.block + way, 1, []), upper, from.cell);
  if (standsAlone(block) || standsAlone(other)) return way < 0 ? caretAt(blocks, upper) : caretAt(blocks, upper + 1, 0);
  return withoutSelection({ blocks, from: caretAt(blocks, upper).from, to: { block: upper + 1, cell: 0 } });
}

/**
 * Makes the selected blocks headings, items or notes; or plain again, if they are that already.
 * @type {(draft: Draft, sign: string) => Draft}
 */
export function withSign(draft, sign) {
  const chosen = draft.blocks.slice(draft.from.block, draft.to.block + 1);
  const isOn = chosen.every((block) => standsAlone(block) || kindOf(block) === kindOf({ ...EMPTY, sign }));
  const changed = chosen.map((block, index) => (standsAlone(block) ? block : { ...block, sign: isOn ? "" : sign.replace("1", String(index + 1)) }));
  return { ...draft, blocks: spliced(draft.blocks, draft.from.block, chosen.length, changed) };
}

/** @param {Draft} draft */
export function selectedCells({ blocks, from, to }) {
  const within = blocks.slice(from.block, to.block + 1);
  return within.map((block, index) => block.cells.slice(index ? 0 : from.cell, index < within.length - 1 ? undefined : to.cell));
}

/** @type {(draft: Draft, style: keyof Style) => Draft} */
export function withStyle(draft, style) {
  const rows = selectedCells(draft).filter((_, index) => !standsAlone(draft.blocks[draft.from.block + index]));
  const chosen = new Set(rows.flat());
  const isOn = [...chosen].every((cell) => cell[style] || !cell.text.trim());
  /** @param {Block} block */
  const restyled = (block) => ({ ...block, cells: block.cells.map((cell) => (chosen.has(cell) ? { ...cell, [style]: !isOn } : cell)) });
  return { ...draft, blocks: draft.blocks.map((block) => (block.cells.some((cell) => chosen.has(cell)) ? restyled(block) : block)) };
}

/**
 * One line goes among the words, and more go below them.
 * @type {(draft: Draft, text: string, prompts?: string[]) => Draft}
 */
export function withText(draft, text, prompts = []) {
  const added = blocksOf(text.replace(/\r\n?/g, "\n").trimEnd(), prompts).blocks;
  if (added.length === 1 && !added[0].sign && !standsAlone(added[0])) return withCells(draft, added[0].cells);
  const { blocks, from } = withoutSelection(draft);
  const replaces = blocks[from.block].cells.length ? 0 : 1;
  const at = from.block + 1 - replaces;
  const last = added[added.length - 1];
  const rest = standsAlone(last) && at + replaces === blocks.length ? [EMPTY] : []; // somewhere to go on typing
  const isMarkdown = text.includes("\n\n") || added.some(standsAlone); // or else each line is a paragraph
  const ownGap = (/** @type {Block} */ block, /** @type {number} */ index) => (isMarkdown && index > at && added[index - at]) || block;
  const next = spliced(blocks, at, replaces, [...added, ...rest]).map(ownGap);
  const toFillIn = added.findIndex((block) => block.prompt);
  return caretAt(next, at + (toFillIn >= 0 ? toFillIn : added.length - 1 + rest.length));
}

/**
 * Removes a helper's line. A card's part goes whole; of any other, the words stay.
 * @type {(blocks: Block[], at: number) => Draft}
 */
export function withoutBlock(blocks, at) {
  const [first] = blocks[at].cells;
  const end = opens(first) && /call +beside/.test(first.text) ? setsIn(blocks).find((set) => set[0] === first)?.at(-1) : undefined;
  const last = end ? blocks.findIndex((block) => block.cells.includes(end)) : at;
  const emptied = withoutSelection({ blocks, from: { block: at, cell: 0 }, to: caretAt(blocks, last).to });
  const next = spliced(emptied.blocks, emptied.from.block, 1, []);
  return caretAt(next, Math.min(emptied.from.block, next.length - 1), 0);
}
