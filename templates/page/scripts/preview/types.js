// What the Preview is sent. Only the type checker reads this file.

/** @import { Card, Picture, Problem } from "../frame/types.js" */

/**
 * @typedef {{papers: Record<string, string>, paper: string, backs: string, ink: string}} Printing
 * @typedef {Printing & {sheets: number, error?: string}} Paper With an `error`, it has no `sheets`.
 */

/**
 * @typedef {object} Odds With an `error`, it has only `deck`, `selector`, `picks` and `hand`.
 * @property {string} deck
 * @property {string} selector
 * @property {{field: string, picks: [value: string, selector: string][]}[]} picks
 * @property {number} hand
 * @property {string} [error]
 * @property {number} at_least
 * @property {number} matching
 * @property {number} total
 * @property {number} probability
 * @property {number[]} distribution
 * @property {string[]} [handles] The cards that match.
 * @property {{probability: number} | null} [before]
 */

/**
 * @typedef {object} Figures
 * @property {string} holds Such as "112 cards and 8 tokens".
 * @property {Paper} paper
 * @property {Odds} odds
 * @property {{claims: number, failed: number}} verdict
 */

/**
 * @typedef {{name: string, about: string, sheets: number, sides: string, pages: Picture[]}} PdfFile
 * @typedef {{file: string, name: string, command: string, needs: string[]}} SavedVariant
 * @typedef {{cards: Card[], value?: string, title?: string, swatch?: string | null}} Group
 */

/**
 * @typedef {object} Answers
 * @property {Figures} [figures]
 * @property {{offered: {name: string, about: string}[], given: string[]}} [variants]
 * @property {{offered: [tag: string, name: string][], given: string}} [languages]
 * @property {{handles: string[]}} [found]
 * @property {{kind: string, files: PdfFile[], problems: Problem[]}} [pages]
 */

/**
 * @typedef {object} Tried What is tried on the game, and changes no file.
 * @property {Record<string, Record<number, number>>} counts By a card's key, and then by the game's own count.
 * @property {string[]} variants
 * @property {string} [paper]
 * @property {string} [backs]
 * @property {string} [ink]
 * @property {string} [lang]
 */

/**
 * The elements of preview.html that are used as more than plain elements, by id.
 * @typedef {Record<"find" | "scale" | "guides" | "hand" | "at-least" | "selector", HTMLInputElement>
 *   & Record<"grouping" | "side" | "vision" | "lang" | "paper" | "backs" | "ink" | "deck" | "pick", HTMLSelectElement>
 *   & Record<"closeup" | "dealt", HTMLDialogElement>} Controls
 */

export {};
