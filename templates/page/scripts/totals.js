// Cards, sheets of paper, the printing choices, and the count of changes.

import { byId, setOptions, setText, setValue, showText } from "./dom.js";
import { allCards, changeIn, choose, countOf, currentFigures, state } from "./state.js";
import { counted, noun, number, percent, signed } from "./words.js";

const PRINTING = /** @type {const} */ (["paper", "backs", "ink"]);

export function startTotals() {
  for (const name of PRINTING) byId(name).addEventListener("change", () => choose({ [name]: byId(name).value }));
  byId("reset").addEventListener("click", () => {
    const tab = /** @type {HTMLElement} */ (byId("tabs").querySelector('[aria-current="true"]'));
    tab.focus(); // this button is about to go
    choose({ counts: {} });
  });
}

export function drawChanges() {
  const changed = allCards().filter((card) => countOf(card) !== card.count).length;
  byId("changes").hidden = !changed;
  setText(byId("changed"), `${counted(changed, "count")} changed`);
}

export function drawTotals() {
  const { holds, paper, odds, verdict } = currentFigures();
  const [firstNumber, ...rest] = holds.split(" ");
  setText(byId("total"), firstNumber);
  setText(byId("total-noun"), rest.join(" "));
  showText(byId("total-change"), signed(changeIn(allCards())));
  setText(byId("sheets"), paper.error ? "–" : number(paper.sheets));
  setText(byId("sheets-noun"), noun(paper.sheets, "sheet"));
  showText(byId("paper-error"), paper.error);
  setOptions(byId("paper"), Object.entries(paper.papers), state.choices.paper ?? paper.paper);
  for (const name of PRINTING) setValue(byId(name), state.choices[name] ?? paper[name]);

  const glance = [
    holds,
    !paper.error && counted(paper.sheets, "sheet"),
    !odds.error && `odds ${percent(odds.probability)}`,
    verdict.claims && (verdict.failed.length ? `${number(verdict.failed.length)} to check` : "all holds"),
  ];
  setText(byId("glance"), glance.filter(Boolean).join(" · "));
}
