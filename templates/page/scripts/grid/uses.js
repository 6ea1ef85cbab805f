// What a column can be used for, in the page's words.

/** @type {[role: string, words: string, hint: string][]} */
export const ROLES = [
  ["name", "Name", "The card's title."],
  ["count", "Copies", "How many of the card to print. Empty means one, and 0 none."],
  ["text", "Text", "The main text. **Two stars** make bold, and [sword] an icon."],
  ["image", "Picture", "A picture or an icon in the card's window."],
  ["color", "Colour", "Such as red, teal or #c8402f."],
  ["type", "Type", "It also gives the card a colour and a sign."],
  ["cost", "Cost", "A number in the top corner."],
  ["stat", "Stat", "One of up to four numbers with a sign, such as attack."],
  ["points", "Points", "A number in the other corner."],
  ["flavor", "Flavour text", "In italics, below the text."],
  ["rarity", "Rarity", "In the small print."],
  ["artist", "Artist", "In the small print."],
  ["set", "Set", "In the small print."],
  ["number", "Card number", "In the small print."],
  ["rank", "Rank", "As on a playing card: 7, Q, Ace."],
  ["suit", "Suit", "As on a playing card."],
  ["label", "Printed name", "Prints in place of the name."],
  ["front", "Whole front", "A finished picture that fills the card."],
  ["back", "Back", "A finished picture for the back of this card."],
  ["other", "Extra", "Printed with its header: as a badge if it is a short number, or else below the text."],
  ["notes", "Not printed", "For your own notes."],
];

// The others are the same with or without a theme.
export const THEME_ROLES = ["type", "cost", "stat", "points", "flavor", "rarity", "artist", "set", "number", "rank", "suit"];
export const PICTURE_ROLES = ["image", "front", "back"];

const WORDS = new Map([
  ...ROLES.map(([role, words]) => /** @type {[string, string]} */ ([role, words])),
  ...Object.entries({ badge: "Badge", choice: "Choice", title: "Name", faction: "Type", subtype: "Type", answer: "Answer", layout: "Design", bleed: "Bleed" }),
]);

/** @param {string} use */
export const useWords = (use) => WORDS.get(use) ?? "Extra";
/** @param {string} use */
export const isProse = (use) => ["text", "flavor", "other"].includes(use);
/** @param {string} name */
export const withoutCrop = (name) => name.replace(/#crop(=[\d\s.,%]+)?$/i, "");
/** @param {string} name */
export const isFile = (name) => /\.(png|jpe?g|webp|svg)(#.*)?$/i.test(name);
