// The Preview: every card, counts to try, the odds, and each page as it will print.

import { closeOnBackdrop } from "../frame/dialogs.js";
import { allCards, state } from "../frame/state.js";
import { drawCards } from "./cards.js";
import { drawChanges, remindOfChanges, startChanges } from "./changes.js";
import { drawChart } from "./chart.js";
import { drawCloseup, showCard, startCloseup } from "./closeup.js";
import { choices } from "./counts.js";
import { startDownload } from "./download.js";
import { drawHand, startHand } from "./hand.js";
import { drawOdds, startOdds } from "./odds.js";
import { drawPages } from "./pages.js";
import { asking, byId, figures, looking, shownKind, showsPages, wholeNumber } from "./state.js";
import { drawTools, startTools } from "./tools.js";
import { drawTotals, startTotals } from "./totals.js";
import { drawVariants, startVariants } from "./variants.js";

/** @type {import("../frame/types.js").View} */
export const view = {
  start(root) {
    for (const dialog of root.querySelectorAll("dialog")) {
      dialog.querySelector("[data-close]")?.addEventListener("click", () => dialog.close());
      closeOnBackdrop(dialog);
    }
    for (const start of [startTools, startTotals, startChanges, startOdds, startHand, startCloseup, startDownload, startVariants]) start();
  },

  choices,
  part: shownKind,

  needs() {
    const [{ deck, selector, hand, atLeast }, words] = [asking.get(), looking.get().find.trim()];
    const tried = { choices: choices() };
    return {
      figures: ["preview/figures", { ...tried, deck, selector, hand: wholeNumber(hand), atLeast: wholeNumber(atLeast) }],
      variants: ["preview/variants"],
      languages: ["preview/languages"],
      found: words ? ["preview/find", { ...tried, words }] : null,
      pages: showsPages() && ["preview/pages", { ...tried, kind: shownKind() }],
    };
  },

  draw() {
    byId("view-preview").classList.toggle("no-game", !state.game);
    if (!state.game) return;
    const odds = figures()?.odds;
    for (const draw of [drawTools, showsPages() ? drawPages : drawCards, drawTotals, drawChanges, drawChart, drawVariants, drawCloseup, drawHand]) draw();
    byId("opening").hidden = byId("make-up").hidden = !odds;
    if (odds) drawOdds(odds);
  },

  leave() {
    for (const id of /** @type {const} */ (["closeup", "dealt"])) byId(id).close();
    if (state.game) remindOfChanges();
  },

  claims: (problem) => (problem.cards?.length ? 0.5 : 0), // less than any view that can mend it

  reveal(problem) {
    const cards = allCards().filter((card) => problem.cards?.includes(card.handle));
    if (cards.length) showCard(cards[0].key, cards.map((card) => card.key));
  },
};
