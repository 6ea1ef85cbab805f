// Which of the game's problems belong to which part.

/** @import { Problem } from "../frame/types.js" */
/** @import { Face, Faults, Part } from "./types.js" */
import { problemsOn, state } from "../frame/state.js";
import { sentence } from "../frame/words.js";
import { shown } from "./chosen.js";

/**
 * @param {Problem} problem
 * @param {"front" | "back"} side
 * @param {Faults | undefined} faults
 */
export function isOnSide({ code, element }, side, faults) {
  const isOn = (/** @type {"front" | "back"} */ each) => faults?.[each].includes(`${code} ${element}`) ?? false;
  return isOn(side) || (side === "front" && !isOn("back"));
}

/**
 * @param {Face} face
 * @param {Problem} problem
 */
export function partWith(face, { element = "" }) {
  const parts = [...face.parts].reverse();
  const named = parts.filter((part) => part.path.at(-1) === element);
  return named.find((part) => part.box) ?? named[0] ?? parts.find((part) => !part.isGroup && part.names.includes(element));
}

/**
 * A fault of the layout itself names no card.
 * @param {Face} face
 * @param {Part} part
 */
export function problemsOfPart(face, part) {
  const onCard = problemsOn(face.card).filter((problem) => problem.element && isOnSide(problem, face.side, shown.faults));
  const ofLayout = state.problems.filter((problem) => problem.element && !problem.cards?.length && problem.level === "error");
  return [...onCard, ...ofLayout].filter((problem) => partWith(face, problem) === part);
}

/**
 * Its message, with the names that the page has for the parts.
 * @param {Face} face
 * @param {Problem} problem
 */
export function inPlainWords(face, { message, file }) {
  /** @type {(whole: string, name: string) => string} */
  const called = (whole, name) => partWith(face, { message, element: name })?.called.replace(/^[^“].*/, "“$&”") ?? whole;
  return sentence(message.replace(/^(card|the back of) "[^"]*": /, "").replace(/`([^`]+)`(?: \([^)]*:\d+\))?/g, called), file);
}
