// The text of a rulebook or a list. A plain text area takes the keys; a copy behind it has the colours and the marks.

import { element, keep, setAttribute } from "../frame/dom.js";
import { linesAt } from "./formatting.js";
import { savedAsTyped } from "./saving.js";

/** @typedef {{line?: number, level?: string}} Mark */

const SPECIAL = /(\{\{.*?\}\}|\{%.*?%\}|\{#.*?#\}|\*\*.+?\*\*)/;
const WORST_FIRST = ["error", "warning", "note", "holds"];

/** @param {HTMLElement} parent */
export function makeText(parent) {
  let file = "";
  /** @type {Mark[]} */
  let marks = [];
  /** @type {string[]} */
  let prompts = []; // the words of a new rulebook that are there to be written over
  const area = element("textarea", { "aria-describedby": "rules-problems", oninput: paint, onclick: selectPrompt });
  const copy = element("div", { class: "rules-copy", "aria-hidden": "true" });
  const saved = savedAsTyped(area, "rules/write", () => ({ file }), paint);
  parent.append(element("div", {}, copy, area));

  function paint() {
    const lines = area.value.split("\n").map((text, index) => ({ text, level: levelOf(index + 1), prompt: promptIn(text) }));
    keep(copy, lines, (_, index) => index, makeLine);
  }

  /** @param {string} line */
  const promptIn = (line) => prompts.find((prompt) => line.endsWith(prompt)) ?? "";

  function selectPrompt() {
    const [start, end] = linesAt(area);
    const prompt = promptIn(area.value.slice(start, end));
    const isCaretInIt = area.selectionStart === area.selectionEnd && area.selectionStart >= end - prompt.length;
    if (prompt && isCaretInIt) area.setSelectionRange(end - prompt.length, end);
  }

  /** @param {number} line */
  const levelOf = (line) => WORST_FIRST.find((level) => marks.some((mark) => mark.line === line && mark.level === level)) ?? "";

  /**
   * @param {{file: string, text: string}} written
   * @param {string} label
   * @param {Mark[]} found
   * @param {string[]} toWriteOver
   */
  function update(written, label, found, toWriteOver) {
    if (written.file !== file) {
      saved.turnTo(written.text);
      parent.scrollTop = 0;
    }
    [file, marks, prompts] = [written.file, found, toWriteOver];
    setAttribute(area, "aria-label", label);
    saved.follow(written.text);
    paint();
  }

  /** @param {number} line */
  function goTo(line) {
    const lines = area.value.split("\n");
    const index = Math.max(0, Math.min(line, lines.length) - 1);
    const end = lines.slice(0, index + 1).join("\n").length;
    area.focus({ preventScroll: true });
    area.setSelectionRange(end, end);
    copy.children[index].scrollIntoView({ block: "center" });
  }

  return { area, update, goTo };
}

function makeLine() {
  const node = element("div");
  /** @type {string | undefined} */
  let painted;

  /** @param {{text: string, level: string, prompt: string}} line */
  function update({ text, level, prompt }) {
    setAttribute(node, "data-level", level);
    if (text === painted) return;
    painted = text;
    node.className = /^#{1,6} /.test(text) ? "heading" : "";
    const pieces = text.slice(0, text.length - prompt.length).split(SPECIAL);
    node.replaceChildren(...pieces.map((piece, index) => (index % 2 ? element("span", { class: kindOf(piece) }, piece) : piece)));
    if (prompt) node.append(element("span", { class: "prompt" }, prompt));
  }

  return { node, update };
}

/** @param {string} piece */
const kindOf = (piece) => (piece.startsWith("**") ? "bold" : piece.startsWith("{#") ? "remark" : "helper");
