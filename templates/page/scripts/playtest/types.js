/**
 * @typedef {object} Setup
 * @property {number} revision
 * @property {number[]} players
 * @property {number} usualPlayers
 * @property {Record<string, boolean>} habits Whether each matters in this game.
 * @property {import("../frame/types.js").Problem[]} problems
 */

/** @typedef {{label: string, cells: string[], bar: number | null, is_marked: boolean}} Row */
/** @typedef {{title: string, headers: string[], rows: Row[], even: number | null}} Section */
/** @typedef {{label: string, share: number, before: number | null}} Bar */

/**
 * @typedef {object} Report
 * @property {number} games
 * @property {number} players
 * @property {boolean} isTweaked
 * @property {string[]} findings
 * @property {string[]} assumptions
 * @property {Bar[]} chart
 * @property {Section[]} sections
 */

export {};
