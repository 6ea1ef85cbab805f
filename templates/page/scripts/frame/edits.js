// Every change to the game's files goes through one queue, in the order in which it was made.

/** @import { Game, Problem } from "./types.js" */
/** @import { Seen } from "./stamps.js" */
import { pause } from "./basics.js";
import { button } from "./buttons.js";
import { dialog } from "./dialogs.js";
import { element } from "./dom.js";
import { Refusal, problemsOf, request } from "./server.js";
import { isCommand } from "./shortcuts.js";
import { noteOwnEdit, seenNow, stampsFrom } from "./stamps.js";
import { flushTyping, isEditor, redraw, setup, state } from "./state.js";
import { noteLink, sync } from "./sync.js";
import { toast } from "./toasts.js";
import { fileName, sentence } from "./words.js";

export { seenNow };
export { beforeLeaving } from "./state.js";

/** @typedef {{ok: boolean, answer?: any, label?: string, code?: string, message?: string, problems?: Problem[]}} Outcome */

const RETRY = 300; // milliseconds
/** @type {Promise<unknown>} */
let queue = Promise.resolve();

/**
 * Ends once it is saved and drawn, or refused. It never throws.
 * @param {string} call Such as "grid/set_cells".
 * @param {object} [sent]
 * @param {object} [more]
 * @param {Iterable<File>} [more.files]
 * @param {string} [more.typed] Offered back if the edit is refused.
 * @param {Seen | null} [more.since] From `seenNow`, when the typing began.
 * @param {boolean | string[]} [more.quiet] The caller tells of a refusal, or of those with these codes.
 * @param {() => Promise<void>} [more.first] Shows what matters most once it is saved, before all is asked for again. It never throws.
 * @returns {Promise<Outcome>}
 */
export async function edit(call, sent = {}, { files = [], typed = "", since, quiet = false, first } = {}) {
  const [seen, given] = [since ?? seenNow(), [...files]];
  const outcome = await queued(async () => {
    if (state.game?.bundled) await leaveBundledGame(state.game);
    return request(`edit/${call}`, { sent, seen: stampsFrom(seen) }, given);
  }, first);
  const isQuiet = Array.isArray(quiet) ? quiet.includes(outcome.code ?? "") : quiet;
  if (!outcome.ok && !isQuiet) showRefusal(outcome, typed);
  return outcome;
}

/**
 * For a caller that takes a refusal as an error, as a form does.
 * @param {Outcome} outcome
 */
export function answerOf({ ok, answer, problems = [] }) {
  if (!ok) throw new Refusal(problems);
  return answer;
}

export const undo = () => step("undo", "Undone");
export const redo = () => step("redo", "Redone");

/**
 * Tells of an edit, with a button that takes it back.
 * @param {string} words
 * @param {string} [group] As a toast's.
 */
export const offerUndo = (words, group) => toast(words, { action: ["Undo", undo], group });

/**
 * @param {"undo" | "redo"} direction
 * @param {string} done
 */
async function step(direction, done) {
  flushTyping();
  const outcome = await queued(() => request("step", { direction }));
  if (outcome.ok) toast(`${done}: ${outcome.label}`, { group: "step" });
  else if (outcome.code !== "nothing-to-undo") showRefusal(outcome, "");
}

/**
 * @param {() => Promise<Response>} send
 * @param {() => Promise<void>} [first]
 */
async function queued(send, first) {
  // With none before it, it is on its way at once, and the server works while the page is drawn.
  const turn = state.saving++ ? queue.then(() => untilAnswered(send)) : untilAnswered(send);
  queue = turn;
  redraw();
  const outcome = await turn;
  if (outcome.ok && state.saving === 1) await first?.();
  await sync();
  state.saving--;
  if (state.unfinished && !state.saving) setTimeout(sync, RETRY);
  redraw();
  return outcome;
}

/**
 * It waits while the server is away. An edit that had been saved after all is then refused by its stamps.
 * @param {() => Promise<Response>} send
 * @returns {Promise<Outcome>}
 */
async function untilAnswered(send) {
  for (;;) {
    try {
      const { moved, notes = [], ...saved } = await (await send()).json();
      noteOwnEdit(moved);
      for (const note of notes) toast(note, { seconds: 12 });
      return { ok: true, ...saved };
    } catch (error) {
      const problems = problemsOf(error);
      if (!noteLink(error) || problems[0].code !== "away") return { ok: false, code: problems[0].code, message: problems[0].message, problems };
      redraw();
      while (state.link !== "open") await pause(RETRY);
    }
  }
}

/**
 * The window becomes the copy's without a reload, which would lose what is being typed.
 * @param {Game} game
 */
async function leaveBundledGame(game) {
  const { address, name, folder, moved } = await (await request("copy", {})).json();
  noteOwnEdit(moved);
  history.replaceState(null, "", address + location.hash);
  addEventListener("popstate", () => history.replaceState(null, "", address + location.hash)); // Back stays in the copy
  setup.game = name;
  state.game = { ...(state.game ?? game), bundled: false, folder };
  toast(`You now have your own copy of ${state.game.title}, in ${folder}`, { seconds: 10 });
}

/**
 * @param {Outcome} outcome
 * @param {string} typed
 */
export function showRefusal({ problems = [] }, typed) {
  const [{ file = "", message, code }] = problems;
  const overtaken = `Another window or program has just changed ${fileName(file)}. Its change is kept, and the page now shows it.`;
  const words = code === "changed-meanwhile" && file ? overtaken : sentence(message, file);
  if (!typed) return toast(`Not saved. ${words}`, { level: "error" });
  const kept = element("textarea", { readonly: "", rows: Math.min(8, typed.split("\n").length + 1) }, typed);
  const copy = button("Copy it", async () => {
    kept.select();
    await navigator.clipboard.writeText(typed).then(() => (copy.textContent = "Copied"), () => {});
  }, { kind: "primary" });
  dialog("Not saved", [element("p", {}, words), element("label", {}, "What you typed", kept)], { actions: [copy] });
}

export function startEdits() {
  if (!isEditor || !setup.game) return;
  addEventListener("keydown", (event) => {
    const key = event.key.toLowerCase();
    if (!isCommand(event) || event.defaultPrevented) return;
    if (key === "s") {
      event.preventDefault();
      flushTyping();
      toast("Every change is saved as you make it.", { group: "step" });
    } else if ((key === "z" || key === "y") && !hasOwnUndo(event.target) && !document.querySelector("dialog:modal")) {
      event.preventDefault();
      (key === "y" || event.shiftKey ? redo : undo)();
    }
  });
  document.addEventListener("visibilitychange", flushTyping);
  addEventListener("beforeunload", (event) => {
    flushTyping();
    if (state.saving) event.preventDefault();
  });
}

export async function allSaved() {
  flushTyping();
  while (state.saving && state.link === "open") await pause(30);
}

/** @param {EventTarget | null} target */
const hasOwnUndo = (target) =>
  target instanceof HTMLElement && target.dataset.undo !== "game" && target.matches(":read-write:not([type=color], [type=range])");
