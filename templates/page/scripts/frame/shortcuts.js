// The keys that mean the same on every tab.

/**
 * Ctrl, or Command on a Mac. With Alt it may be AltGr, which types a letter.
 * @param {KeyboardEvent} event
 */
export const isCommand = (event) => (event.ctrlKey || event.metaKey) && !event.altKey;

/**
 * Ctrl+B or Ctrl+I. With Shift they are the browser's own.
 * @param {KeyboardEvent} event
 */
export function styleAskedBy(event) {
  if (!isCommand(event) || event.shiftKey) return undefined;
  return /** @type {const} */ ({ b: "bold", i: "italic" })[event.key.toLowerCase()];
}
