// Two changes to one text, made in two places at once.

/**
 * The one stretch of lines that holds all that differs.
 * @param {string} before
 * @param {string} after
 */
export function difference(before, after) {
  const [old, now] = [before.split("\n"), after.split("\n")];
  let [start, kept] = [0, 0];
  while (start < Math.min(old.length, now.length) && old[start] === now[start]) start++;
  while (start + kept < Math.min(old.length, now.length) && old.at(-1 - kept) === now.at(-1 - kept)) kept++;
  return { start, end: old.length - kept, lines: now.slice(start, now.length - kept) };
}

/**
 * Both, or null unless a line that neither has touched lies between them.
 * @param {string} before
 * @param {string} one
 * @param {string} other
 */
export function merged(before, one, other) {
  const [upper, lower] = [difference(before, one), difference(before, other)].sort((a, b) => a.start - b.start);
  if (upper.end >= lower.start) return null;
  const old = before.split("\n");
  return [...old.slice(0, upper.start), ...upper.lines, ...old.slice(upper.end, lower.start), ...lower.lines, ...old.slice(lower.end)].join("\n");
}
