// Playtest: bots play the game, and again whenever it or a setting changes.

/** @import { Setup } from "./types.js" */
import { button } from "../frame/buttons.js";
import { byId, setText } from "../frame/dom.js";
import { problemList } from "../frame/problems.js";
import { state } from "../frame/state.js";
import { counted } from "../frame/words.js";
import { choices } from "../preview/counts.js";
import { showMoves } from "./moves.js";
import { drawReport } from "./report.js";
import { follow, restart, run, stop } from "./running.js";
import { dealAgain, drawSettings, settings } from "./settings.js";
import { drawTweak, startTweak } from "./tweak.js";

let question = { settings: {}, choices: {}, revision: 0 };
const actions = {
  moves: button("See one game", () => showMoves(question), { icon: "list-numbers" }),
  again: button("Deal again", dealAgain, { icon: "shuffle" }),
  play: button("Play", restart, { icon: "play", kind: "primary" }),
  stop: button("Stop", stop, { icon: "stop" }),
};

/** @type {import("../frame/types.js").View} */
export const view = {
  start() {
    byId("playtest-actions").append(...Object.values(actions));
    startTweak();
  },

  choices,
  needs: () => ({ setup: ["playtest/setup", { choices: choices() }], variants: ["preview/variants"] }),

  /** @param {{setup?: Setup, variants?: Parameters<typeof drawTweak>[0]}} data */
  draw({ setup, variants }) {
    const refused = state.refused.setup;
    const hasNoRules = refused?.[0].code === "no-play";
    byId("playtest-none").hidden = !hasNoRules;
    byId("playtest-desk").hidden = hasNoRules || !(setup || refused);
    if (hasNoRules) return;
    if (setup) {
      question = { settings: settings(setup), choices: choices(), revision: setup.revision };
      follow(question);
      drawSettings(setup);
    }
    drawTweak(variants);
    problemList(byId("playtest-problems"), refused ?? [...run.problems, ...(setup?.problems ?? [])]);
    drawRun(refused ? "refused" : run.phase);
  },
};

/** @param {typeof run.phase} phase */
function drawRun(phase) {
  const { report } = run;
  const done = report && `${counted(report.games, "game")} of ${report.players} players${report.isTweaked ? ", before and after" : ""}`;
  setText(byId("playtest-title"), { playing: "Bots are playing…", stopped: "Stopped", refused: "Bots cannot play this yet", done }[phase] ?? "");
  byId("playtest-progress").hidden = actions.stop.hidden = phase !== "playing";
  byId("playtest-progress").setAttribute("value", String(run.share));
  actions.play.hidden = phase !== "stopped";
  actions.moves.hidden = actions.again.hidden = phase !== "done";
  byId("playtest-results").hidden = !report || phase === "refused";
  byId("playtest-results").classList.toggle("stale", phase !== "done");
  if (report) drawReport(report);
}
