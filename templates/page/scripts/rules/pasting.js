// Text from a word processor or a web page, with its headings, lists, tables, bold and italics.

/** @import { Block } from "./blocks.js" */
/** @import { Style } from "./changing.js" */
import { textOf } from "./blocks.js";

const LINES = "p, div, li, tr, h1, h2, h3, h4, h5, h6, blockquote, br";
const WORD_LIST_SIGN = /mso-list:\s*ignore/i; // Word writes each bullet out, in a span with this style

/**
 * As Markdown. What has no formatting, or is shown as code, is taken as it is written.
 * @param {DataTransfer} clipboard
 */
export function pastedText(clipboard) {
  const { body } = new DOMParser().parseFromString(withoutStyles(clipboard.getData("text/html")), "text/html");
  const blocks = body.querySelector("pre") ? [] : blocksIn(body);
  const isFormatted = blocks.some(({ sign, cells }) => sign || cells.some((cell) => cell.bold || cell.italic || cell.source));
  return isFormatted ? textOf({ blocks, ending: "" }).trim() : clipboard.getData("text/plain");
}

/**
 * The page's policy allows none, even in a document that is never shown.
 * @param {string} html
 */
const withoutStyles = (html) => html.replace(/<style[^]*?<\/style>/gi, "").replace(/<[^>]+>/g, (tag) => tag.replace(/\sstyle=/gi, " data-style="));

/** @param {HTMLElement} body */
function blocksIn(body) {
  /** @type {Block[]} */
  const blocks = [{ gap: "", sign: "", cells: [] }];
  const last = () => blocks[blocks.length - 1];
  /** @param {string} source */
  const addCode = (source) => last().cells.push({ text: source, source });

  /** @type {(node: Node, style: Style) => void} */
  function read(node, style) {
    if (node instanceof Text) {
      const words = node.data.replace(/\s+/g, " ");
      const shown = last().cells.length ? words : words.trimStart();
      return void last().cells.push(...shown.split("").map((text) => ({ text, ...style })));
    }
    if (!(node instanceof HTMLElement) || node.matches("script, title")) return;
    const css = node.dataset.style ?? "";
    if (WORD_LIST_SIGN.test(css)) return void (last().sign = /\d/.test(node.textContent) ? "1. " : "- ");
    const isLine = node.matches(LINES) && !node.parentElement?.closest("td, th");
    if (isLine && last().cells.length) blocks.push({ gap: "\n\n", sign: "", cells: [] });
    if (isLine) last().sign ||= signOf(node);
    if (node.matches("td, th")) addCode("| ");
    const bold = !/font-weight:\s*(normal|400)/.test(css) && (style.bold || node.matches("b, strong") || /font-weight:\s*(bold|[6-9]00)/.test(css));
    const italic = style.italic || node.matches("i, em") || /font-style:\s*italic/.test(css);
    for (const child of node.childNodes) read(child, { bold: bold && !last().sign.startsWith("#"), italic });
    if (node.matches("td, th")) last().cells.push({ text: " " });
    if (node instanceof HTMLTableRowElement) {
      addCode(node.rowIndex ? "|" : `|\n${"|---".repeat(node.cells.length)}|`);
      if (node.rowIndex) last().gap = "\n";
    }
    if (isLine && last().cells.length) blocks.push({ gap: "\n\n", sign: "", cells: [] });
  }

  read(body, {});
  const filled = blocks.filter((block) => block.cells.length);
  return filled.map((block, index) => (/^[-1]/.test(block.sign) && block.sign === filled[index - 1]?.sign ? { ...block, gap: "\n" } : block));
}

/** @param {HTMLElement} line */
function signOf(line) {
  if (line.matches("li")) return line.parentElement?.matches("ol") ? "1. " : "- ";
  return line.matches("h1, h2") ? "## " : line.matches("h3, h4, h5, h6") ? "### " : line.matches("blockquote") ? "> " : "";
}
