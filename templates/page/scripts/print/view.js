// The Print view: a few questions, and then one download.

/** @import { Problem, View } from "../frame/types.js" */
/** @import { Setup } from "./answers.js" */
/** @import { Named, Part } from "./parts.js" */
import { button, segmented, toast } from "../frame/controls.js";
import { byId, setAttribute, setText, showText } from "../frame/dom.js";
import { edit } from "../frame/edits.js";
import { ask, download } from "../frame/server.js";
import { state } from "../frame/state.js";
import { counted } from "../frame/words.js";
import { askAgain, isKeeping, mine, wanted } from "./answers.js";
import { drawExports } from "./exports.js";
import { drawLining, startLining } from "./lining.js";
import { drawChanges, drawParts } from "./parts.js";
import { drawProblems } from "./problems.js";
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
    const unwritten = contents?.parts.some(({ kind, files }) => kind === "rules" && files.length) && setup?.unwritten;
    showText(byId("print-unwritten"), unwritten && `The rulebook still has ${counted(unwritten, "line")} to write over, in Rules.`);
    controls.drop.hidden = !unwritten;
    drawChanges(contents?.changes ?? null);
    drawProblems(contents?.problems ?? state.refused.contents ?? []);
    drawButton(contents, "contents" in state.refused);
  },
};

function build() {
  const get = button("Download", () => download("print/bundle", wanted()).then(askAgain), { kind: "primary", icon: "download-simple" });
  const amounts = [["changes", "Only what has changed"], ["all", "Everything"]];
  const amount = segmented("What to print", amounts, (chosen) => mine.set({ everything: chosen === "all" }));
  byId("print-go").prepend(get);
  byId("print-since").append(amount.node);
  const takenOut = button("I have taken them out", () => remember("print/taken_out"), { icon: "check" });
  byId("print-go").append(takenOut);
  byId("print-waiting").append(button("I have printed it", () => remember("print/printed"), { icon: "check" }));
  byId("print-onward").append(button("On to the download", goToDownload, { icon: "arrow-down" }));
  const drop = button("Take those lines out", () => edit("rules/drop_unwritten"), { icon: "eraser" });
  byId("print-unwritten").after(drop);
  return { get, amount, takenOut, drop };
}

function goToDownload() {
  byId("print-download-title").focus({ preventScroll: true });
  byId("print-download-title").scrollIntoView();
}

/**
 * Whether it answers what is chosen now, so that no warning can be passed unseen.
 * @param {{asked: object}} answered
 */
const isFresh = ({ asked }) => !isKeeping() && JSON.stringify(asked) === JSON.stringify(wanted());

/** @param {string} call */
async function remember(call) {
  await ask(call, wanted());
  mine.note({ everything: false, newBox: false });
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
  controls.takenOut.hidden = !isReady || !contents.changes?.takeOut.total || contents.sheets > 0;
  setText(controls.get.children[1], hasWarnings ? "Download anyway" : "Download");
}

/** @param {Contents} contents */
function summaryOf({ parts, sheets, changes }) {
  const files = parts.flatMap((part) => part.files);
  const numbered = files.filter((file) => !file.optional).length;
  if (!files.length) return changes ? "There is nothing new to print." : "Tick what you want to print.";
  return `${counted(sheets, "sheet")}, in ${files.length === 1 ? "one PDF" : `a zip of ${counted(numbered, "numbered PDF")}`}`;
}
