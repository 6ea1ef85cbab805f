// A list of problems. A click on one leads to its place.

/** @import { Problem } from "./types.js" */
import { element, keepSame } from "./dom.js";
import { icon } from "./icons.js";
import { cardBy, isEditor, levelOf, state } from "./state.js";
import { TABS } from "./tabs.js";
import { reveal, viewFor } from "./views.js";
import { counted, number, sentence, shortPlace } from "./words.js";

const MOST_SHOWN = 100;
export const LEVEL_SIGNS = { error: "x-circle", warning: "warning", note: "info" };

/**
 * @param {HTMLElement} list
 * @param {Problem[]} problems
 */
export function problemList(list, problems) {
  const more = problems.length - MOST_SHOWN;
  const shown = more > 0 ? [...problems.slice(0, MOST_SHOWN), { message: `And ${number(more)} more` }] : problems;
  list.hidden = !problems.length;
  list.classList.add("problems");
  keepSame(list, shown, entry);
}

/** @param {Problem} problem */
function entry(problem) {
  const { level = "error", message, file, place } = problem;
  const where = file ? element("small", { title: place }, placeOf(problem)) : "";
  const parts = [icon(LEVEL_SIGNS[level]), element("span", {}, ...withCode(sentence(message, file)), where)];
  if (!viewFor(problem)) return element("li", { class: level }, element("div", {}, ...parts));
  const onclick = () => {
    item.closest("dialog")?.close();
    item.dispatchEvent(new Event("revealing", { bubbles: true }));
    reveal(problem);
  };
  const item = element("li", { class: level }, element("button", { onclick }, ...parts, icon("caret-right")));
  return item;
}

/**
 * The tab and the card, where the editor can show it; otherwise the file.
 * @param {Problem} problem
 */
function placeOf(problem) {
  const { file = "", line, cards = [] } = problem;
  const view = isEditor && viewFor(problem);
  if (view && view !== "preview") {
    const which = cards.length > 1 ? counted(cards.length, "card") : cardBy(cards[0])?.title;
    return [`In ${TABS[view][0]}`, which].filter(Boolean).join(": ");
  }
  return shortPlace(file) + (line ? `, ${/\.(csv|tsv|xlsx|ods)$/i.test(file) ? "row" : "line"} ${line}` : "");
}

/** @param {string} words */
const withCode = (words) => words.split(/`([^`]+)`/).map((part, index) => (index % 2 ? element("code", {}, part) : part));

// How the game stands, in a word or two. It is `good` only once all has been checked and nothing found.
export function standing() {
  const notes = state.problems.filter((problem) => problem.level === "note").length;
  const faults = state.problems.length - notes;
  const hasError = state.problems.some((problem) => levelOf(problem) === "error");
  if (state.link !== "open") return { mood: "idle", words: "Not checked", count: 0 };
  if (faults) return { mood: hasError ? "error" : "warning", words: counted(faults, "problem"), count: faults };
  if (notes) return { mood: "note", words: counted(notes, "note"), count: notes };
  if (state.unfinished || !state.game) return { mood: "idle", words: "Checking…", count: 0 };
  return { mood: "good", words: "No problems", count: 0 };
}
