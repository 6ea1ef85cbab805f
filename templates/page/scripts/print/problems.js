// What is said before a download.

/** @import { Problem } from "../frame/types.js" */
import { byId, setText } from "../frame/dom.js";
import { problemList } from "../frame/problems.js";
import { counted } from "../frame/words.js";

const HOW_READ = ["columns-taken", "theme-columns", "sheets-taken"];

/**
 * Errors, warnings and notes. Notes on how a table was read are no matter for the printer.
 * @param {Problem[]} problems
 */
export function byLevel(problems) {
  const said = problems.filter(({ code }) => !HOW_READ.includes(code ?? ""));
  return ["error", "warning", "note"].map((wanted) => said.filter(({ level = "error" }) => level === wanted));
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
