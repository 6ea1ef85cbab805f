// The loop: a choice or a saved file leads to a request, and each change of state to a redrawing.

import { drawCards } from "./cards.js";
import { drawChart } from "./chart.js";
import { drawCloseup, startCloseup } from "./closeup.js";
import { drawControls, drawStatus, startControls } from "./controls.js";
import { byId, keepingFocus, startDialogs } from "./dom.js";
import { startDownload } from "./download.js";
import { drawHand, startHand } from "./hand.js";
import { drawOdds, startOdds } from "./odds.js";
import { drawPages } from "./pages.js";
import { loadPictures, onScreen, picturesArrived } from "./picture.js";
import { drawErrors, drawVerdict } from "./problems.js";
import { Refusal, ask, problemsOf } from "./server.js";
import { events, showsPages, state, takeGame } from "./state.js";
import { drawChanges, drawTotals, startTotals } from "./totals.js";
import { drawVariants, startVariants } from "./variants.js";

const POLL = 120; // milliseconds
const RETRY = 1500;
/** @type {number | null} */
let revision = null;
let asking = false;
let askAgain = false;

function draw() {
  keepingFocus(() => {
    drawStatus();
    drawErrors();
    if (!state.game) return;
    drawControls();
    if (showsPages()) drawPages();
    else drawCards();
    drawChanges();
    drawChart();
    drawVariants();
    drawCloseup();
    byId("figures").hidden = !state.figures;
    if (state.figures) for (const part of [drawTotals, drawVerdict, drawOdds, drawHand]) part();
  });
  loadPictures();
}

// One request at a time, so that answers cannot cross, and quick clicks fold into the next.
async function refresh() {
  askAgain = true;
  if (asking) return;
  asking = true;
  while (askAgain) {
    askAgain = false;
    await fetchPages();
    const unfinished = await fetchView();
    draw();
    if (unfinished) {
      await picturesArrived(); // before the other cards are laid out, which would keep them waiting
      askAgain = true;
    }
  }
  asking = false;
}

async function fetchView() {
  try {
    const view = await ask("/view", { ...state.choices, has: state.game?.edition, onScreen: onScreen() });
    if (view.game) takeGame(view.game);
    Object.assign(state, { errors: view.errors, figures: view.figures ?? state.figures });
    return view.unfinished;
  } catch (error) {
    if (!(error instanceof Refusal && error.unreachable)) state.errors = problemsOf(error);
    return false;
  }
}

function pagesWanted() {
  const { counts, variants, paper, backs, ink } = state.choices;
  const wanted = JSON.stringify([revision, state.view.tab, counts, variants, paper, backs, ink]);
  return showsPages() && wanted !== state.pages?.wanted ? wanted : null;
}

async function fetchPages() {
  const [wanted, kind] = [pagesWanted(), state.view.tab];
  if (!wanted) return;
  try {
    state.pages = { ...(await ask(`/pages/${kind}`, state.choices)), errors: [], kind, wanted };
  } catch (error) {
    const last = state.pages?.kind === kind ? state.pages : { files: [], problems: [] };
    state.pages = { ...last, errors: problemsOf(error), kind, wanted };
  }
  draw();
  await picturesArrived();
}

async function poll() {
  const latest = await ask("/revision").then((answer) => answer.revision, () => null);
  state.connected = latest !== null;
  if (latest !== revision) {
    revision = latest;
    if (state.connected) refresh();
  }
  drawStatus();
  setTimeout(poll, state.connected ? POLL : RETRY);
}

for (const start of [startDialogs, startControls, startTotals, startOdds, startHand, startCloseup, startDownload, startVariants]) start();
events.addEventListener("chosen", () => {
  refresh();
  draw();
});
events.addEventListener("adjusted", () => {
  if (pagesWanted()) refresh();
  draw();
});
poll();
