// Errors, warnings and the validator's verdict, each with its file and line.

/** @import { Problem } from "./types.js" */
import { byId, element, keepSame, setText } from "./dom.js";
import { currentFigures, showsPages, state } from "./state.js";
import { counted, number, shortPlace } from "./words.js";

const MOST_SHOWN = 100;

/**
 * @param {HTMLElement} list
 * @param {Problem[]} problems
 */
export function drawProblems(list, problems) {
  const more = problems.length - MOST_SHOWN;
  const shown = more > 0 ? [...problems.slice(0, MOST_SHOWN), { message: `… and ${number(more)} more` }] : problems;
  list.hidden = !problems.length;
  keepSame(list, shown, ({ place, text, message }) => {
    const where = place ? element("code", { title: place }, shortPlace(place)) : "";
    return element("li", {}, where, text ? element("q", {}, text) : "", element("span", {}, message));
  });
}

export function drawErrors() {
  const ofPages = showsPages() && state.pages?.kind === state.view.tab ? state.pages.errors : [];
  const errors = [...(state.errors.length ? state.errors : ofPages), ...state.pictureErrors];
  const next = state.game ? "Until then, this is the last view that worked." : "The cards will then appear here.";
  const mend = `Mend ${errors.length === 1 ? "this" : "these"} and save the file. ${next}`;
  byId("errors").hidden = !errors.length;
  setText(byId("errors-title"), errors.some((error) => error.place) ? mend : "That cannot be done.");
  drawProblems(byId("error-list"), errors);
  drawProblems(byId("closeup-errors"), errors); // a close-up covers the list above
}

export function drawVerdict() {
  const { claims, failed, doubts } = currentFigures().verdict;
  const unread = doubts.some((doubt) => doubt.level === "error");
  let [mood, words] = ["good", `All counts and rules hold (${number(claims)} checked).`];
  if (failed.length) {
    const verb = failed.length === 1 ? "does" : "do";
    [mood, words] = ["bad", `${number(failed.length)} of ${number(claims)} counts and rules ${verb} not hold.`];
  } else if (unread) {
    [mood, words] = ["bad", "Not everything could be checked."];
  } else if (!claims) {
    [mood, words] = ["idle", "There is no component list or rule to check."];
  }
  byId("check").dataset.mood = mood;
  setText(byId("verdict"), words);
  byId("failures").hidden = !failed.length;
  drawProblems(byId("failure-list"), failed);

  const remarks = [...doubts, ...currentFigures().warnings];
  const notes = remarks.filter((remark) => remark.level === "note").length;
  const sorts = Object.entries({ warning: remarks.length - notes, note: notes }).filter(([, count]) => count);
  byId("warnings").hidden = !remarks.length;
  setText(byId("warning-count"), sorts.map(([sort, count]) => counted(count, sort)).join(" and "));
  drawProblems(byId("warning-list"), remarks);
}
