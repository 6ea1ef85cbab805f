// What must not be missed: a server that is away, or a game that cannot be read.

import { button } from "./buttons.js";
import { byId, keepSame, setText, showText } from "./dom.js";
import { undo } from "./edits.js";
import { problemList } from "./problems.js";
import { isEditor, levelOf, state } from "./state.js";

const AGAIN = isEditor ? "Start cardgen again, and this page carries on." : "Run cardgen preview again on the same port, and this page carries on.";
const LINKS = {
  away: [isEditor ? "cardgen is not running" : "The preview has stopped", AGAIN],
  quit: ["cardgen has quit", "Your games are saved. You can close this tab."],
  locked: ["This page has lost its link to cardgen", "Start cardgen again, and use the page that it opens."],
  gone: ["This game is no longer there", "Its folder has been moved, renamed or deleted."],
};

function wording() {
  if (state.link !== "open") {
    const [title, advice] = LINKS[state.link];
    return { title, advice: state.saving ? `${advice} Keep it open: your last changes are waiting to be saved.` : advice, errors: [] };
  }
  const errors = state.problems.filter((problem) => levelOf(problem) === "error");
  if (!state.readable) {
    const next = state.game ? "Until then, this is the last view that worked." : "The cards will then appear here.";
    return { title: "The game cannot be read", advice: `Mend ${errors.length === 1 ? "this" : "these"} and save the file. ${next}`, errors };
  }
  return !isEditor && errors.length ? { title: "The game cannot be printed yet", advice: "", errors } : null;
}

export function drawAlert() {
  const said = wording();
  byId("alert").hidden = !said;
  document.body.dataset.link = state.link;
  setText(byId("alert-title"), said?.title ?? "");
  showText(byId("alert-advice"), said?.advice);
  problemList(byId("alert-list"), said?.errors ?? []);
  const steps = said?.errors.length && state.undo ? [state.undo] : [];
  keepSame(byId("alert-actions"), steps, (label) => button(`Undo: ${label}`, undo, { icon: "arrow-counter-clockwise" }));
}
