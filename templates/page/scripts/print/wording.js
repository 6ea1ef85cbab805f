// Plain words for the options and their choices. cardgen says which there are: one that is missing here shows its own name.

import { capital } from "../frame/words.js";

/** @type {Record<string, string>} */
export const QUESTIONS = {
  paper: "What paper do you have?",
  backs: "How will you print the backs?",
  ink: "How much ink?",
  marks: "Which marks to cut by?",
};

/** @type {Record<string, string[]>} */
const WORDS = {
  "backs duplex": ["Two-sided", "The printer turns each sheet by itself"],
  "backs duplex-short": ["Two-sided, short edge", "If the backs came out upside down"],
  "backs separate": ["I turn the sheets", "Print the fronts, then feed them in again"],
  "backs fold": ["Fold and glue", "Any printer, and nothing to line up"],
  "backs none": ["No backs", "For sleeves, or a first try"],
  "ink full": ["Full colour", "As on the screen"],
  "ink low": ["Save ink", "Coloured outlines"],
  "marks crosses": ["Crosses", "Small ones, at the corners"],
  "marks edges": ["At the edges", "Nothing on any card"],
  "marks lines": ["Lines", "Easiest with scissors"],
  "marks silhouette": ["Silhouette", "For that cutting machine"],
  "setting paper": ["Another paper size", "Such as 210 x 280 mm, or 8 x 10 in"],
  "setting margin": ["Margin, in mm", "The edge that your printer cannot reach"],
  "setting gap": ["Gap between cards, in mm", "With 0, neighbours share one cut"],
  "setting reverse_backs": ["Print the last sheet’s backs first", "For a printer that stacks its pages face up"],
  "part sheets": ["Cards", ""],
  "part rules": ["Rulebook", ""],
  "export tts": ["Tabletop Simulator", "To play online", "game-controller"],
  "export mpc": ["MakePlayingCards", "Pictures at that shop’s sizes", "storefront"],
  "export tgc": ["The Game Crafter", "Pictures at that shop’s sizes", "storefront"],
  "export pdf": ["Any print shop", "A PDF with a card on each page", "file-pdf"],
  "export cut": ["Cutting machine", "Outlines, as SVG and DXF", "scissors"],
};

/**
 * @param {string} group
 * @param {string} name
 */
export function wordsFor(group, name, usualHint = "") {
  const [label, hint, sign] = WORDS[`${group} ${name}`] ?? [capital(name.replaceAll("_", " ")), capital(usualHint)];
  return { label, hint, sign };
}

/** @param {number} seconds since 1970 */
export const timeOf = (seconds) =>
  new Date(seconds * 1000).toLocaleString("en-GB", { day: "numeric", month: "long", hour: "2-digit", minute: "2-digit" });
