// Cards, sheets of paper, the printing choices, and the verdict.

/** @import { Figures } from "./types.js" */
import { setOptions, setText, setValue, showText } from "../frame/dom.js";
import { showProblems } from "../frame/drawer.js";
import { standing } from "../frame/problems.js";
import { allCards, state } from "../frame/state.js";
import { counted, noun, number, percent, sentence, signed } from "../frame/words.js";
import { changeIn } from "./counts.js";
import { askingFault, byId, figures, tried } from "./state.js";

const PRINTING = /** @type {const} */ (["paper", "backs", "ink"]);

export function startTotals() {
  for (const name of PRINTING) byId(name).addEventListener("change", () => tried.set({ [name]: byId(name).value }));
  byId("show-problems").addEventListener("click", () => showProblems());
}

export function drawTotals() {
  const now = figures();
  const why = state.link === "open" ? state.refused.figures?.[0].message : "there are no figures while cardgen is stopped";
  showText(byId("no-figures"), why && sentence(state.readable ? why : "there are no figures until the game can be read"));
  for (const id of ["totals", "printing", "check"]) byId(id).hidden = !now;
  showText(byId("paper-error"), now?.paper.error);
  setText(byId("glance"), now ? glance(now) : "No figures");
  if (now) for (const draw of [drawPaper, drawVerdict]) draw(now);
}

/** @param {Figures} figures */
function drawPaper({ holds, paper }) {
  const [firstNumber, ...rest] = holds.split(" ");
  setText(byId("total"), firstNumber);
  setText(byId("total-noun"), rest.join(" "));
  showText(byId("total-change"), signed(changeIn(allCards())));
  setText(byId("sheets"), paper.error ? "–" : number(paper.sheets));
  setText(byId("sheets-noun"), noun(paper.sheets, "card sheet"));
  setOptions(byId("paper"), Object.entries(paper.papers), tried.get().paper ?? paper.paper);
  for (const name of PRINTING) setValue(byId(name), tried.get()[name] ?? paper[name]);
}

/** @param {Figures} figures */
function drawVerdict({ verdict: { claims, failed } }) {
  const { mood, words, count } = standing();
  let verdict = claims ? `All counts and rules hold (${number(claims)} checked).` : "No component list to check against.";
  if (failed) verdict = `${number(failed)} of ${number(claims)} counts and rules ${failed === 1 ? "does" : "do"} not hold.`;
  else if (count) verdict = `${words} to look at.`;
  byId("check").dataset.mood = failed ? "warning" : claims || count ? mood : "idle";
  setText(byId("verdict"), verdict);
  byId("show-problems").hidden = !count;
}

/** @param {Figures} figures */
function glance({ holds, paper, odds }) {
  const parts = [holds, !paper.error && counted(paper.sheets, "sheet"), !odds.error && !askingFault() && `odds ${percent(odds.probability)}`];
  return parts.filter(Boolean).join(" · ");
}
