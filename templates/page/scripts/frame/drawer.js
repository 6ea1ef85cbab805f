// The count of problems in the top bar, and the list that it opens.

/** @import { Problem, Remedy } from "./types.js" */
import { button, icon } from "./buttons.js";
import { byId, element, keep, keepSame, setAttribute, setText } from "./dom.js";
import { edit, offerUndo } from "./edits.js";
import { LEVEL_SIGNS, problemList, standing } from "./problems.js";
import { levelOf, redraw, state } from "./state.js";
import { remediesFor } from "./views.js";

const GROUPS = {
  error: ["Errors", "Nothing can be printed until these are mended."],
  warning: ["Warnings", "These would print wrongly."],
  note: ["Notes", "These may be as you meant them."],
};
/** @type {Record<string, string>} */
const SIGNS = { good: "check-circle", idle: "circle-dashed", ...LEVEL_SIGNS };

let isOpen = false;
export const counter = element("button", { id: "problem-count", class: "counter", "aria-controls": "problems", onclick: () => showProblems(!isOpen) });

export function showProblems(wanted = true) {
  const hadFocus = byId("problems").contains(document.activeElement);
  isOpen = wanted;
  redraw();
  if (wanted) byId("problems-title").focus();
  else if (hadFocus) counter.focus();
}

export function startDrawer() {
  const drawer = byId("problems");
  drawer.firstElementChild?.append(button("Close the problems", () => showProblems(false), { icon: "x", iconOnly: true, kind: "plain" }));
  drawer.addEventListener("keydown", ({ key }) => key === "Escape" && showProblems(false));
  drawer.addEventListener("revealing", () => showProblems(false));
  addEventListener("pointerdown", ({ target }) => {
    if (isOpen && target instanceof Node && !drawer.contains(target) && !counter.contains(target)) showProblems(false);
  });
}

export function drawDrawer() {
  const { mood, words, count } = standing();
  if (counter.getAttribute("aria-label") !== words || counter.dataset.mood !== mood) {
    counter.replaceChildren(icon(SIGNS[mood]), element("span", {}, words), element("b", {}, count ? String(count) : ""));
  }
  counter.dataset.mood = mood;
  setAttribute(counter, "aria-label", words);
  setAttribute(counter, "aria-expanded", isOpen);
  byId("problems").hidden = !isOpen;
  if (!isOpen) return;
  const groups = Object.entries(GROUPS)
    .map(([level, [title, about]]) => ({ title, about, problems: state.problems.filter((one) => levelOf(one) === level) }))
    .filter((group) => group.problems.length);
  const about = mood === "good" ? "Every card, count and page has been checked, and nothing was found." : "";
  keep(byId("problem-groups"), groups.length ? groups : [{ title: words, about, problems: [] }], (group) => group.title, ({ title }) => {
    const [note, list, remedies] = [element("p", { class: "quiet" }), element("ul"), element("div", { class: "remedies" })];
    /** @param {{about: string, problems: Problem[]}} group */
    const update = ({ about, problems }) => {
      setText(note, about);
      keepSame(remedies, remediesFor(problems), remedyButton);
      problemList(list, problems);
    };
    return { node: element("section", {}, element("h3", {}, title), note, remedies, list), update };
  });
}

/** @param {Remedy} remedy */
function remedyButton({ words, call, sent }) {
  async function mend() {
    const done = await edit(call, sent);
    if (done.ok) offerUndo(`Done: ${done.label}`);
    byId("problems-title").focus();
  }
  return button(words, mend, { icon: "magic-wand" });
}
