// The answers about paper and printer. The printer's are kept in the settings, and the game's with the page.

import { complain } from "../frame/controls.js";
import { ask } from "../frame/server.js";
import { redraw, remembered } from "../frame/state.js";

/** @typedef {{value: string, choices: string[], isSwitch: boolean, isKept: boolean, help: string}} Question */
/** @typedef {{when: number, holds: string}} Printed */
/**
 * @typedef {object} Setup
 * @property {Record<string, Question>} questions
 * @property {Record<string, number[]>} papers
 * @property {boolean} hasBacks
 * @property {{name: string, about: string, isOn: boolean}[]} variants
 * @property {{tag: string, name: string}[]} languages
 * @property {string} language
 * @property {string[]} kinds
 * @property {number} unwritten Lines of a new rulebook that are still to be written over.
 * @property {string[]} exports
 * @property {Printed | null} printed
 * @property {Printed | null} downloaded
 */

export const mine = remembered("print", {
  answers: /** @type {Record<string, string | string[]>} */ ({}),
  newBox: false, // whether a box that has changed is wanted with the other changes
  leftOut: /** @type {string[]} */ ([]),
  everything: false,
  turn: 0, // grows with whatever changes the download and is not sent
});

/** @type {Promise<unknown>} */
let queue = Promise.resolve();
let waiting = 0;

export const isKeeping = () => waiting > 0;
export const askAgain = () => mine.set({ turn: mine.get().turn + 1 });

// What the download is to hold.
export function wanted() {
  const { answers, leftOut, newBox, everything, turn } = mine.get();
  return { answers, leftOut, newBox, changesOnly: !everything, turn };
}

/**
 * In the order given. One that is refused changes nothing.
 * @param {string} name
 * @param {string | string[]} value
 * @param {boolean} isKept
 * @returns {Promise<boolean>}
 */
export function answer(name, value, isKept) {
  waiting++;
  const taken = queue.then(async () => {
    const answers = { ...mine.get().answers, [name]: value };
    try {
      await ask("print/keep", { answers });
      if (!isKept) mine.note({ answers });
      return true;
    } catch (error) {
      complain(error);
      return false;
    } finally {
      waiting--;
      askAgain();
    }
  });
  queue = taken;
  redraw();
  return taken;
}
