// A document's text as blocks to edit, and back. A block that has not been changed is written exactly as it was read.

/**
 * @typedef {object} Cell One letter, or one whole helper such as `{{ count('Fox') }}`.
 * @property {string} text
 * @property {string} [source] How it was written. A letter that has just been typed has none.
 * @property {boolean} [isHelper]
 * @property {boolean} [bold]
 * @property {boolean} [italic]
 */

/**
 * @typedef {object} Block One line of the file.
 * @property {string} gap The line ends before it.
 * @property {string} sign What makes it a heading, an item or a note.
 * @property {Cell[]} cells
 * @property {string} [prompt] Words to write over. They stay in the file while there are no cells.
 */

/** @typedef {{blocks: Block[], ending: string}} Blocks */

const HELPER = String.raw`\{\{[^]*?\}\}|\{%[^]*?%\}|\{#[^]*?#\}`;
const LINE = new RegExp(String.raw`((?:[ \t]*\n)*)((?:${HELPER}|[^\n])+)`, "g");
const TOKEN = new RegExp(String.raw`(${HELPER})|\\[!-/:-@[-\x60{-~]|\*{1,3}|[^]`, "g");
export const SIGN = /^ *(#{1,6}|[-*+]|\d+[.)]|>) /;
const STARS = /** @type {const} */ ({ bold: "**", italic: "*" });

/**
 * @param {string} text
 * @param {string[]} prompts
 * @returns {Blocks}
 */
export function blocksOf(text, prompts = []) {
  const body = text.replace(/\n\s*$/, "");
  const blocks = [...body.matchAll(LINE)].map(([, gap, line]) => {
    const sign = line.match(SIGN)?.[0] ?? "";
    const words = line.slice(sign.length);
    return prompts.includes(words) ? { gap, sign, cells: [], prompt: words } : { gap, sign, cells: cellsOf(words) };
  });
  return { blocks: blocks.length ? blocks : [{ gap: "", sign: "", cells: [] }], ending: text.slice(body.length) };
}

/** @param {Blocks} document */
export const textOf = ({ blocks, ending }) => blocks.map(writtenBlock).join("") + ending;

/** @param {Block} block */
export const writtenBlock = ({ gap, sign, cells, prompt = "" }) => gap + sign + (cells.length ? written(cells) : prompt);

/**
 * Stars that would not be written back just as they are stay in sight, as letters.
 * @param {string} words
 */
function cellsOf(words) {
  const styled = read(words, true);
  return written(styled) === words ? styled : read(words, false);
}

/**
 * @param {string} words
 * @param {boolean} withStyles
 */
function read(words, withStyles) {
  /** @type {Cell[]} */
  const cells = [];
  let [bold, italic] = [false, false];
  for (const [source, helper] of words.matchAll(TOKEN)) {
    if (helper) cells.push({ text: source, source, isHelper: true, bold, italic });
    else if (!source.startsWith("*")) cells.push({ text: source.slice(-1), source, bold, italic });
    else if (withStyles) {
      if (source !== STARS.italic) bold = !bold; // three stars turn both
      if (source !== STARS.bold) italic = !italic;
    } else cells.push(...[...source].map((star) => ({ text: star, source: star })));
  }
  return cells;
}

/**
 * Stars must touch the words, so a space has a style only between two letters that have it.
 * @param {Cell[]} cells
 */
function written(cells) {
  /** @type {(keyof typeof STARS)[]} */
  const opened = [];
  let [text, spaces] = ["", ""];
  /** @param {Cell} [cell] */
  const closeFor = (cell) => {
    while (opened.some((style) => !cell?.[style])) text += STARS[opened.pop() ?? "bold"];
  };
  for (const [index, cell] of cells.entries()) {
    if (!cell.text.trim()) {
      spaces += cell.text;
      continue;
    }
    closeFor(cell);
    const opening = /** @type {const} */ (["bold", "italic"]).filter((style) => cell[style] && !opened.includes(style));
    opened.push(...opening);
    text += spaces + opening.map((style) => STARS[style]).join("") + spelt(cell, cells[index - 1]);
    spaces = "";
  }
  closeFor();
  return text + spaces;
}

/**
 * What is typed stays text.
 * @param {Cell} cell
 * @param {Cell | undefined} before
 */
function spelt({ text, source }, before) {
  const wouldOpenHelper = before?.text === "{" && "{%#".includes(text) && !(source && before.source);
  return wouldOpenHelper ? `\\${text}` : (source ?? text.replace(/[*_\\`]/, "\\$&"));
}

/** @param {Block} block */
export function kindOf({ sign }) {
  const mark = sign.trim();
  if (mark.startsWith("#")) return mark.length < 3 ? "heading" : "subheading";
  return !mark ? "words" : mark === ">" ? "note" : /\d/.test(mark) ? "number" : "bullet";
}
