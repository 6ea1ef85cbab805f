// A small word processor. The browser only moves the caret: each key is made a change to the blocks, which are then drawn.

/** @import { Draft, Style } from "./changing.js" */
/** @import { Mark } from "./drawing.js" */
import { element } from "../frame/dom.js";
import { styleAskedBy } from "../frame/shortcuts.js";
import { blocksOf, kindOf, textOf } from "./blocks.js";
import { caretAt, isCaret, selectedCells, withNewBlock, withOneLess, withStyle, withText, withTyping, withoutBlock, withoutSelection } from "./changing.js";
import { drawBlocks, lineNumbers, pointAt, showSelection } from "./drawing.js";
import { pastedText } from "./pasting.js";

/**
 * @param {(text: string) => void} onchange
 * @param {() => void} endStep Called before a change that is to be undone apart from the last.
 */
export function makeWriter(onchange, endStep) {
  const node = element("div", { class: "rules-writer", contenteditable: "true", role: "textbox", "aria-multiline": "true", "data-undo": "game" });
  let { blocks, ending } = blocksOf("");
  let draft = caretAt(blocks, 0);
  /** @type {Mark[]} */
  let marks = [];
  /** @type {Style | null} */
  let pending = null; // the style of what is typed next, after Bold or Italic with nothing selected
  let isComposing = false;
  let typingIn = -1; // the block. Typing in one is one step to undo, and so is each other change

  /** @param {AbstractRange | undefined} range */
  function selected(range = getSelection()?.rangeCount ? getSelection()?.getRangeAt(0) : undefined) {
    if (isComposing || !range || !node.contains(range.startContainer) || !node.contains(range.endContainer)) return draft;
    const [from, to] = [pointAt(node, blocks, range.startContainer, range.startOffset), pointAt(node, blocks, range.endContainer, range.endOffset)];
    if (from.block !== draft.from.block || from.cell !== draft.from.cell) pending = null;
    return (draft = { blocks, from, to });
  }

  /** @param {(draft: Draft) => Draft} change */
  function apply(change, before = selected(), isTyping = false) {
    const after = change(before);
    const isChanged = after.blocks !== blocks;
    if (isChanged && (!isTyping || typingIn !== before.from.block || !isCaret(before))) endStep();
    if (isChanged) typingIn = isTyping ? after.from.block : -1;
    [draft, blocks] = [after, after.blocks];
    drawBlocks(node, blocks, marks);
    if (isChanged) onchange(textOf({ blocks, ending }));
    node.focus({ preventScroll: true });
    showSelection(node, after);
    node.dispatchEvent(new Event("selected"));
  }

  /** @param {Draft} draft */
  function styleAt({ from }) {
    const { bold, italic } = blocks[from.block].cells[isCaret(draft) ? from.cell - 1 : from.cell] ?? {};
    return pending ?? { bold, italic };
  }

  /** @param {keyof Style} style */
  function toggle(style) {
    const now = selected();
    if (isCaret(now)) pending = { ...styleAt(now), [style]: !styleAt(now)[style] };
    apply((draft) => (isCaret(draft) ? draft : withStyle(draft, style)), now);
  }

  /** @type {(text: string, before?: Draft) => void} */
  const type = (text, before) => apply((draft) => (text.includes("\n") ? withText(draft, text) : withTyping(draft, text, styleAt(draft))), before, !text.includes("\n"));

  node.addEventListener("beforeinput", (event) => {
    if (isComposing || !event.cancelable) return;
    event.preventDefault();
    const [kind, text] = [event.inputType, event.data ?? event.dataTransfer?.getData("text/plain") ?? ""];
    if (kind === "insertParagraph" || kind === "insertLineBreak") apply(withNewBlock);
    else if (kind === "insertText") type(text);
    else if (kind === "insertReplacementText") type(text, selected(event.getTargetRanges()[0]));
    else if (/^deleteContent/.test(kind)) apply((draft) => withOneLess(draft, kind.endsWith("Backward") ? -1 : 1), selected(), true);
    else if (/^delete(Word|Soft|Hard)/.test(kind)) apply(withoutSelection, selected(event.getTargetRanges()[0]));
  });
  node.addEventListener("keydown", (event) => {
    const style = styleAskedBy(event);
    if (!style) return;
    event.preventDefault();
    toggle(style);
  });

  // Accents and Japanese are put together by the browser, in a line that is then drawn afresh.
  node.addEventListener("compositionstart", () => {
    if (!isCaret(selected())) apply(withoutSelection);
    isComposing = true;
  });
  node.addEventListener("compositionend", ({ data }) => {
    isComposing = false;
    drawBlocks(node, [], []);
    node.replaceChildren();
    type(data, draft);
  });

  for (const kind of /** @type {const} */ (["copy", "cut"])) {
    node.addEventListener(kind, (event) => {
      const now = selected();
      const copied = selectedCells(now).map((cells, index) => ({ ...blocks[now.from.block + index], cells }));
      const first = { ...copied[0], gap: "", sign: now.from.cell || copied.length === 1 ? "" : copied[0].sign };
      event.preventDefault();
      event.clipboardData?.setData("text/plain", textOf({ blocks: copied.with(0, first), ending: "" }));
      if (kind === "cut") apply(withoutSelection);
    });
  }
  node.addEventListener("paste", (event) => {
    event.preventDefault();
    const text = event.clipboardData && pastedText(event.clipboardData);
    if (text) apply((draft) => withText(draft, text));
  });
  node.addEventListener("click", ({ target }) => {
    const remover = target instanceof Element && target.closest("button");
    if (remover) apply(() => withoutBlock(blocks, [...node.children].findIndex((line) => line.contains(remover))));
  });
  node.addEventListener("focusout", () => selected());
  document.addEventListener("selectionchange", () => document.activeElement === node && node.dispatchEvent(new Event("selected")));

  /**
   * @param {string} text
   * @param {string[]} prompts
   * @param {Mark[]} found
   */
  function show(text, prompts, found) {
    marks = found;
    if (isComposing) return;
    const isNew = text !== textOf({ blocks, ending });
    if (isNew) {
      const { from } = selected();
      ({ blocks, ending } = blocksOf(text, prompts));
      const block = Math.min(from.block, blocks.length - 1);
      draft = caretAt(blocks, block, Math.min(from.cell, blocks[block].cells.length));
    }
    drawBlocks(node, blocks, marks);
    if (isNew && document.activeElement === node) showSelection(node, draft);
  }

  /** @param {number} line In the file. */
  const goTo = (line) => apply(() => caretAt(blocks, Math.max(0, lineNumbers(blocks).findLastIndex((first) => first <= line))));
  const textAbove = () => textOf({ blocks: blocks.slice(0, selected().from.block + 1), ending: "" });

  /** @returns {Record<string, boolean | undefined>} */
  const formatAtCaret = () => ({ [kindOf(blocks[selected().from.block])]: true, ...styleAt(draft) });

  return { node, formatAtCaret, show, apply, toggle, goTo, textAbove };
}
