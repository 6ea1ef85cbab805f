// Numbers and names as the page words them.

/** @param {number} value */
export const number = (value) => value.toLocaleString("en");
/** @type {(value: number, word: string) => string} */
export const noun = (value, word) => (value === 1 ? word : `${word}s`);
/** @type {(value: number, word: string) => string} */
export const counted = (value, word) => `${number(value)} ${noun(value, word)}`;
/** @param {number} value */
export const signed = (value) => (value ? `${value > 0 ? "+" : "−"}${number(Math.abs(value))}` : "");
/** @param {string} text */
export const capital = (text) => text.charAt(0).toUpperCase() + text.slice(1);
/** @param {string} name */
export const deckTitle = (name) => capital(name.replace(/[-_]/g, " "));
/** @param {string} field */
export const fieldName = (field) => (field === "color" ? "colour" : field.replaceAll("_", " "));

/** @param {string} path */
export const fileName = (path) => path.split(/[\\/]/).at(-1) ?? "";

/**
 * A file and line, without the start of a long path.
 * @param {string} place
 */
export const shortPlace = (place) => place.replace(/^.{8,}(?=([\\/][^\\/]+){2}$)/, "…");

/**
 * Never 0% or 100% for something that is only nearly so.
 * @param {number} share
 */
export function percent(share, digits = 1) {
  const step = 10 ** -digits;
  const shown = (share * 100).toFixed(digits);
  if (share > 0 && Number(shown) === 0) return `<${step.toFixed(digits)}%`;
  if (share < 1 && Number(shown) === 100) return `>${(100 - step).toFixed(digits)}%`;
  return `${shown}%`;
}

/**
 * A message of cardgen's as a sentence. One that begins with a verb follows the name of its file.
 * @param {string} message
 * @param {string} [file]
 */
export function sentence(message, file = "") {
  const lacksSubject = file && /^(is|has|was|cannot|lies|comes) /.test(message);
  const words = lacksSubject ? `${fileName(file)} ${message}` : capital(message);
  return /[.?!]$/.test(words) ? words : `${words}.`;
}
