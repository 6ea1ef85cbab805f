// What is said before a download.

/** @import { Problem } from "../frame/types.js" */
import { byId, setText } from "../frame/dom.js";
import { problemList } from "../frame/problems.js";
import { levelOf } from "../frame/state.js";
import { counted } from "../frame/words.js";

/**
 * Errors, warnings and notes.
 * @param {Problem[]} problems
 */
export function byLevel(problems) {
  return ["error", "warning", "note"].map((wanted) => problems.filter((problem) => levelOf(problem) === wanted));
}

/** @param {Problem[]} problems */
export function drawProblems(problems) {
  const [errors, warnings, notes] = byLevel(problems);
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
