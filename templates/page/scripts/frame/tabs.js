// What the editor's tabs are called.

/** @type {Record<string, [words: string, icon: string]>} */
export const TABS = {
  grid: ["Cards", "table"],
  look: ["Look", "palette"],
  rules: ["Rules", "book-open"],
  preview: ["Preview", "squares-four"],
  playtest: ["Playtest", "robot"],
  print: ["Print", "printer"],
};
