// What a rulebook's helpers are called in plain words, and which belong together.

/** @import { Block, Cell } from "./blocks.js" */

/** @typedef {{words: string, icon: string, standsAlone: boolean}} Meaning */

/** @type {[RegExp, icon: string, words: (names: string[]) => string][]} */
const ON_THEIR_OWN = [
  [/^\{\{-? *title_band\(/, "credit-card", () => "Title band"],
  [/^\{\{-? *cover\(/, "book", () => "Cover page"],
  [/^\{\{-? *columns\( *1/, "rows", () => "Pages in one column"],
  [/^\{\{-? *columns\(/, "columns", () => "Pages in two columns"],
  [/^\{\{-? *leaflet\(/, "map-trifold", () => "Also as a leaflet for the box"],
  [/^\{\{-? *components\(/, "table", () => "Table of everything in the box"],
  [/^\{\{-? *page_break\(/, "file-plus", () => "New page"],
  [/^\{\{-? *figure\(/, "image-square", () => "Diagram"],
  [/^\{\{-? *board\(/, "grid-four", () => "Picture of the board"],
  [/^\{\{-? *show\(/, "image", (names) => `Picture of ${names.join(", ") || "some cards"}`],
  [/^\{%-? *call +beside\(/, "identification-card", ([name]) => `Beside a picture of ${name ?? "a card"}`],
  [/^\{%-? *call +reference\(/, "note", () => "Also on a reference card"],
  [/^\{%-? *include\b/, "file-text", ([name]) => `The text of ${name}`],
  [/^\{%-? *if\b/, "git-branch", ([name]) => (name ? `Only if the game has ${name}` : "Only in some versions")],
  [/^\{%-? *el(se|if)\b/, "git-branch", () => "Otherwise"],
  [/^\{%-? *for\b/, "repeat", () => "Repeated for each"],
  [/^\{%-? *end/, "", () => "End"],
  [/^\{%/, "gear", () => "Setting"],
];
/** @type {typeof ON_THEIR_OWN} */
const AMONG_WORDS = [
  [/^\{\{-? *count\(/, "hash", ([name]) => `number of ${name ?? "cards"}`],
  [/^\{\{-? *total\(/, "hash", ([deck]) => `number of ${deck ?? "all the cards"}`],
  [/^\{\{-? *cards\(.*\.text *\}\}$/, "text-align-left", ([name]) => `the text on ${name ?? "the card"}`],
  [/^\{\{-? *ruling\(/, "", () => "*"],
  [/^\{\{ *(["']).*\1 *\}\}$/, "", ([text]) => text],
];

/**
 * @param {string} source
 * @returns {Meaning}
 */
export function meaningOf(source) {
  if (source.startsWith("{#")) return { words: source.slice(2, -2).trim(), icon: "chat", standsAlone: true };
  const known = [...ON_THEIR_OWN, ...AMONG_WORDS].find(([pattern]) => pattern.test(source));
  if (known) return { words: known[2](namesIn(source)), icon: known[1], standsAlone: ON_THEIR_OWN.includes(known) };
  const value = source.match(/^\{\{-? *(?:game\.|values\.)?([\w.]+) *-?\}\}$/)?.[1];
  return { words: value?.replace(/[._]/g, " ") ?? "worked out from the game", icon: "function", standsAlone: false };
}

/**
 * The texts before its first named argument. `Rock[color=red]` is `red Rock`.
 * @param {string} source
 */
function namesIn(source) {
  const texts = [...source.split(/, *\w+ *=(?!=)/)[0].matchAll(/"((?:\\.|[^"])*)"|'((?:\\.|[^'])*)'/g)].map(([, one, other]) => one ?? other);
  return texts.map((text) => text.replace(/^(.*)\[\w+=([^\],]*)\]$/, (_, name, value) => `${value} ${name || "cards"}`));
}

/**
 * Whether it is nothing but helpers that take a line to themselves.
 * @param {Block | undefined} block
 */
export const standsAlone = (block) => Boolean(block?.cells.length && !block.sign && block.cells.every((cell) => cell.isHelper && meaningOf(cell.text).standsAlone));

/** @param {Cell | undefined} cell */
export const opens = (cell) => Boolean(cell?.isHelper && /^\{%-? *(call|if|for|macro|filter|with|raw|set +\w+ *-?%)/.test(cell.text));
/** @param {Cell | undefined} cell */
export const closes = (cell) => Boolean(cell?.isHelper && /^\{%-? *end/.test(cell.text));

/**
 * Each opening helper with its `else` and its end. One of them is an error without the others.
 * @param {Block[]} blocks
 */
export function setsIn(blocks) {
  /** @type {Cell[][]} */
  const sets = [];
  /** @type {Cell[][]} */
  const unclosed = [];
  for (const cell of blocks.flatMap((block) => block.cells.filter((cell) => cell.isHelper))) {
    if (opens(cell)) unclosed.push([cell]);
    else if (closes(cell)) sets.push([...(unclosed.pop() ?? []), cell]);
    else if (/^\{%-? *el(se|if)\b/.test(cell.text)) unclosed.at(-1)?.push(cell);
  }
  return sets;
}
