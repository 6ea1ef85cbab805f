// The Print view: a few questions, and then one download.

/** @import { Problem, View } from "../frame/types.js" */
/** @import { Setup } from "./answers.js" */
/** @import { Named, Part } from "./parts.js" */
import { button, segmented, toast } from "../frame/controls.js";
import { byId, setAttribute, setText } from "../frame/dom.js";
import { problemList } from "../frame/problems.js";
import { ask, download } from "../frame/server.js";
import { state } from "../frame/state.js";
import { counted } from "../frame/words.js";
import { askAgain, isKeeping, mine, wanted } from "./answers.js";
import { drawExports } from "./exports.js";
import { drawLining, startLining } from "./lining.js";
import { drawChanges, drawParts } from "./parts.js";
import { drawQuestions } from "./questions.js";
import { timeOf } from "./wording.js";

/** @typedef {{asked: object, parts: Part[], sheets: number, changes: {print: Named, takeOut: Named} | null, problems: Problem[]}} Contents */

/** @type {ReturnType<typeof build>} */
let controls;

/** @type {View} */
export const view = {
  start() {
    controls = build();
    startLining();
  },

  needs: () => ({ setup: ["print/setup", wanted()], contents: ["print/contents", wanted()] }),

  /** @param {{setup?: Setup & {asked: object}, contents?: Contents}} data */
  draw({ setup, contents }) {
    // While an answer is on its way, the controls stay as the user left them.
    if (setup && isFresh(setup)) {
      drawQuestions(setup);
      drawLining(setup, contents?.parts.find(({ kind }) => kind === "sheets")?.files[0]?.picture.size);
      drawExports(setup.exports);
      drawRecords(setup);
    }
    // With an error in the rulebook, one can still leave it out and print the cards.
    drawParts(contents?.parts ?? (setup?.kinds ?? []).map((kind) => ({ kind, state: "", files: [] })));
    drawChanges(contents?.changes ?? null);
    drawProblems(contents?.problems ?? state.refused.contents ?? []);
    drawButton(contents, "contents" in state.refused);
  },
};

function build() {
  const get = button("Download", () => download("print/bundle", wanted()).then(askAgain), { kind: "primary", icon: "download-simple" });
  const amounts = [["changes", "Only what has changed"], ["all", "Everything"]];
  const amount = segmented("What to print", amounts, (chosen) => mine.set({ everything: chosen === "all" }));
  byId("print-go").append(get);
  byId("print-since").append(amount.node);
  byId("print-waiting").append(button("I have printed it", rememberAsPrinted, { icon: "check" }));
  return { get, amount };
}

/**
 * Whether it answers what is chosen now, so that no warning can be passed unseen.
 * @param {{asked: object}} answered
 */
const isFresh = ({ asked }) => !isKeeping() && JSON.stringify(asked) === JSON.stringify(wanted());

async function rememberAsPrinted() {
  await ask("print/printed", { answers: mine.get().answers });
  mine.note({ everything: false });
  askAgain();
  toast("Remembered. From now on you can print only what changes.");
  controls.get.focus({ preventScroll: true });
}

/** @param {Setup} setup */
function drawRecords({ printed, downloaded }) {
  byId("print-waiting").hidden = !downloaded;
  byId("print-since").hidden = !printed;
  controls.amount.update(mine.get().everything ? "all" : "changes");
  const promise = "Say when it is on paper, and next time you need print only what has changed.";
  if (printed) setText(byId("print-since-text"), `Printed on ${timeOf(printed.when)}${printed.holds && `: ${printed.holds}`}.`);
  if (downloaded) setText(byId("print-waiting-text"), `Downloaded on ${timeOf(downloaded.when)}. ${promise}`);
}

/** @param {Problem[]} problems */
function drawProblems(problems) {
  const [errors, warnings, notes] = ["error", "warning", "note"].map((level) => problems.filter((problem) => problem.level === level));
  const grave = errors.length ? errors : warnings;
  byId("print-warnings").hidden = !grave.length;
  byId("print-warnings").classList.toggle("error", errors.length > 0);
  byId("print-warnings").classList.toggle("warning", !errors.length);
  setText(byId("print-warnings-title"), errors.length ? "This must be mended first" : `Before you print: ${counted(warnings.length, "warning")}`);
  problemList(byId("print-warning-list"), grave);
  byId("print-notes").hidden = !notes.length;
  setText(byId("print-notes-title"), counted(notes.length, "note"));
  problemList(byId("print-note-list"), notes);
}

/**
 * @param {Contents | undefined} contents
 * @param {boolean} isRefused
 */
function drawButton(contents, isRefused) {
  const isReady = contents !== undefined && isFresh(contents);
  const hasWarnings = contents?.problems.some(({ level }) => level === "warning");
  setText(byId("print-total"), isReady ? summaryOf(contents) : isRefused ? "There is nothing to download yet." : "Laying out the pages…");
  setAttribute(byId("print-contents"), "aria-busy", !isReady && !isRefused);
  setAttribute(controls.get, "aria-disabled", !isReady || !contents.sheets);
  setText(controls.get.children[1], hasWarnings ? "Download anyway" : "Download");
}

/** @param {Contents} contents */
function summaryOf({ parts, sheets, changes }) {
  const files = parts.flatMap((part) => part.files).length;
  if (!files) return changes ? "There is nothing new to print." : "Tick what you want to print.";
  return `${counted(sheets, "sheet")}, in ${files === 1 ? "one PDF" : `a zip of ${files} numbered PDFs`}`;
}
