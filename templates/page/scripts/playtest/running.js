// One run at a time, begun a moment after the question last changed.

/** @import { Problem } from "../frame/types.js" */
/** @import { Report } from "./types.js" */
import { ask, problemsOf } from "../frame/server.js";
import { redraw } from "../frame/state.js";

const PAUSE = 400; // ms, so that three clicks on a plus are one run
const POLL = 300;

export const run = {
  /** @type {"playing" | "done" | "stopped" | "refused"} */
  phase: "playing",
  share: 0,
  /** @type {Report | null} The last that finished. */
  report: null,
  /** @type {Problem[]} */
  problems: [],
};
let asked = "";
let latest = 0; // an answer to any earlier run is dropped

/** @param {object} question */
export function follow(question) {
  if (JSON.stringify(question) === asked) return;
  asked = JSON.stringify(question);
  Object.assign(run, { phase: "playing", share: 0, problems: [] });
  const mine = ++latest;
  setTimeout(() => mine === latest && play(question, mine), PAUSE);
}

export function restart() {
  asked = "";
  redraw();
}

export async function stop() {
  latest++;
  run.phase = "stopped";
  redraw();
  await ask("playtest/stop");
}

/**
 * @param {object} question
 * @param {number} mine
 */
async function play(question, mine) {
  const polling = setInterval(async () => {
    const { share } = await ask("playtest/progress").catch(() => run);
    if (mine !== latest || run.phase !== "playing") return;
    run.share = share;
    redraw();
  }, POLL);
  const outcome = await ask("playtest/run", question).then((report) => (report.isStopped ? { phase: "stopped" } : { phase: "done", report }), failure);
  clearInterval(polling);
  if (mine !== latest) return;
  Object.assign(run, outcome);
  redraw();
}

/** @param {unknown} error */
function failure(error) {
  const problems = problemsOf(error);
  return problems[0].code === "away" ? { phase: "stopped" } : { phase: "refused", problems, report: null };
}
