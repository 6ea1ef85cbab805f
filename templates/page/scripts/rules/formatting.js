// What the toolbar does to the text, so that nobody needs to know its signs.

const LINE_START = /^(#{1,6} |[-*+] |\d+[.)] |> )/;

/**
 * As if typed, so that the browser's own undo still works.
 * @param {HTMLTextAreaElement} area
 * @param {number} start
 * @param {number} end
 * @param {string} text
 */
function replace(area, start, end, text) {
  area.focus({ preventScroll: true });
  area.setSelectionRange(start, end);
  if (document.execCommand("insertText", false, text)) return;
  area.setRangeText(text, start, end, "end");
  area.dispatchEvent(new Event("input"));
}

/**
 * The whole lines that the selection touches.
 * @param {HTMLTextAreaElement} area
 */
export function linesAt({ value, selectionStart, selectionEnd }) {
  const last = selectionEnd > selectionStart && value[selectionEnd - 1] === "\n" ? selectionEnd - 1 : selectionEnd;
  const lineEnd = value.indexOf("\n", last);
  return [value.slice(0, selectionStart).lastIndexOf("\n") + 1, lineEnd < 0 ? value.length : lineEnd];
}

/**
 * Makes the chosen lines headings or items of a list, or plain again if they are that already.
 * @param {HTMLTextAreaElement} area
 * @param {(index: number) => string} signOf
 */
export function toggleLines(area, signOf) {
  const [start, end] = linesAt(area);
  const lines = area.value.slice(start, end).split("\n");
  const counts = (/** @type {string} */ line) => lines.length === 1 || line.trim() !== "";
  const sameSign = (/** @type {string} */ line) => line.replace(/^\d+/, "1").startsWith(signOf(0));
  const isOn = lines.filter(counts).every(sameSign);
  let index = 0;
  const changed = lines.map((line) => (counts(line) ? (isOn ? "" : signOf(index++)) + line.replace(LINE_START, "") : line));
  replace(area, start, end, changed.join("\n"));
}

/**
 * Bold or italic, for the selection or else the word at the caret. Each line gets its own pair of signs.
 * @param {HTMLTextAreaElement} area
 * @param {"*" | "**"} sign
 */
export function toggleStyle(area, sign) {
  const { value } = area;
  let { selectionStart: start, selectionEnd: end } = area;
  if (start === end) {
    start -= value.slice(Math.max(0, start - 80), start).match(/[\p{L}\p{N}]*$/u)?.[0].length ?? 0;
    end += value.slice(end, end + 80).match(/^[\p{L}\p{N}]*/u)?.[0].length ?? 0;
  }
  const spans = [];
  for (let at = start; at <= end; ) {
    const line = value.slice(at, end).split("\n", 1)[0];
    const isWholeLine = at === 0 || value[at - 1] === "\n";
    const lead = (isWholeLine && line.match(LINE_START)?.[0].length) || 0;
    const words = line.slice(lead).replace(/^[\s*]+/, "");
    const from = at + line.length - words.length;
    const length = words.replace(/[\s*]+$/, "").length;
    if (length) spans.push([from, from + length]);
    at += line.length + 1;
  }
  for (const [from, to] of (spans.length ? spans : [[end, end]]).reverse()) toggleSpan(area, from, to, sign);
}

/**
 * @param {HTMLTextAreaElement} area
 * @param {number} start
 * @param {number} end
 * @param {string} sign
 */
function toggleSpan(area, start, end, sign) {
  const words = area.value.slice(start, end);
  let stars = 0;
  while (area.value[start - stars - 1] === "*" && area.value[end + stars] === "*") stars++;
  const isOn = sign === "*" ? stars % 2 === 1 : stars >= 2;
  const shown = isOn || words ? words : "words";
  if (isOn) replace(area, start - sign.length, end + sign.length, shown);
  else replace(area, start, end, sign + shown + sign);
  const from = start + (isOn ? -sign.length : sign.length);
  area.setSelectionRange(from, from + shown.length);
}

/**
 * @param {HTMLTextAreaElement} area
 * @param {string} text
 */
export function insertWords(area, text) {
  replace(area, area.selectionStart, area.selectionEnd, text);
}

/**
 * On lines of its own, after the caret's. Nothing is replaced.
 * @param {HTMLTextAreaElement} area
 * @param {string} text
 * @param {string} toTypeOver
 */
export function insertBlock(area, text, toTypeOver = "") {
  const [, end] = linesAt(area);
  const [before, after] = [area.value.slice(0, end), area.value.slice(end)];
  const above = !before || before.endsWith("\n\n") ? "" : before.endsWith("\n") ? "\n" : "\n\n";
  replace(area, end, end, above + text + (after.startsWith("\n\n") ? "" : "\n"));
  if (!toTypeOver) return;
  const from = end + above.length + text.lastIndexOf(toTypeOver);
  area.setSelectionRange(from, from + toTypeOver.length);
}

/**
 * Enter in a list starts the next item, and on an empty item ends the list.
 * @param {HTMLTextAreaElement} area
 * @returns {boolean} whether it was in a list
 */
export function continueList(area) {
  const [start, end] = linesAt(area);
  const [sign, number] = area.value.slice(start, area.selectionStart).match(/^(?:[-*+]|(\d+)[.)]) /) ?? [];
  if (!sign) return false;
  if (end === start + sign.length) replace(area, start, end, "\n");
  else insertWords(area, `\n${number ? sign.replace(number, String(Number(number) + 1)) : sign}`);
  return true;
}
