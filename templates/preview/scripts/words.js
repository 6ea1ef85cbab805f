// Numbers and names as the page words them.

export const number = (value) => value.toLocaleString("en");
export const noun = (value, word) => (value === 1 ? word : `${word}s`);
export const counted = (value, word) => `${number(value)} ${noun(value, word)}`;
export const signed = (value) => (value ? `${value > 0 ? "+" : "−"}${number(Math.abs(value))}` : "");
export const capital = (text) => text.charAt(0).toUpperCase() + text.slice(1);
export const deckTitle = (name) => capital(name.replace(/[-_]/g, " "));
export const fieldName = (field) => (field === "color" ? "colour" : field.replaceAll("_", " "));

// A file and line, without the start of a long path.
export const shortPlace = (place) => place.replace(/^.{8,}(?=([\\/][^\\/]+){2}$)/, "…");

// Never 0% or 100% for something that is only nearly so.
export function percent(share, digits = 1) {
  const step = 10 ** -digits;
  const shown = (share * 100).toFixed(digits);
  if (share > 0 && Number(shown) === 0) return `<${step.toFixed(digits)}%`;
  if (share < 1 && Number(shown) === 100) return `>${(100 - step).toFixed(digits)}%`;
  return `${shown}%`;
}
