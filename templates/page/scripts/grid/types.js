// What cardgen/server/grid/ sends, and what the Cards view keeps. Only the type checker reads this file.

/**
 * @typedef {object} Column
 * @property {string} key
 * @property {string} header
 * @property {string} use Its role, or what the theme makes of it.
 * @property {string} field What the card calls it, if the card is to follow as one types.
 * @property {boolean} fixed It cannot be renamed.
 * @property {boolean} named The user chose its role.
 */

/**
 * @typedef {object} SentRow Its columns go by their position.
 * @property {number} number
 * @property {string[]} cells
 * @property {string[]} cards Their handles.
 * @property {number} [twin] The number of the row that it repeats.
 * @property {number} [depth]
 * @property {number[]} [lists]
 * @property {[number, string][]} [inherited]
 * @property {boolean} [isTotal]
 * @property {number[]} [formulas]
 * @property {[column: number, field: string, text: string, selector: string, isWhole: boolean][]} [set]
 */

/**
 * @typedef {object} Row Its columns go by their key.
 * @property {number} number
 * @property {Map<string, string>} cells
 * @property {string[]} cards
 * @property {number} twin
 * @property {number} depth An entry within another is one deeper, and follows it.
 * @property {string[]} lists The cells whose values make a card each.
 * @property {Map<string, string>} inherited What its empty cells stand for.
 * @property {boolean} isTotal It adds up the rows above it, and stays below them.
 * @property {string[]} formulas The cells that a workbook calculates.
 * @property {{key: string, field: string, text: string, selector: string}[]} set What the spec's `set` gives all or some of its cards. With no key, there is no such column.
 */

/**
 * @typedef {object} Settings A deck's, as they are written; and what follows from them.
 * @property {string} size
 * @property {string} orientation
 * @property {string} shape
 * @property {boolean} standee
 * @property {string} back
 * @property {boolean} numbered
 * @property {[number, number]} measures
 * @property {"none" | "front" | "theme"} usualBack What it has if it says nothing of backs.
 * @property {boolean} themed
 * @property {boolean} pieces
 * @property {boolean} icons Whether its cards can show the library's icons.
 */

/**
 * @typedef {object} Table
 * @property {{name: string, parts: string[], total: number}[]} decks `parts` are the game's decks that each makes.
 * @property {Record<string, string>} about
 * @property {[string, number, number][]} sizes
 * @property {string} deck Empty if the game has none.
 * @property {number} source
 * @property {string[]} [sources] The places that the deck takes cards from.
 * @property {Settings} [settings]
 * @property {string} [fault] Why there are no rows to show.
 * @property {"table" | "entries" | "folder" | "list"} [kind]
 * @property {string} [limitation] Why it takes no edits, or only some.
 * @property {string} [workbook] Its path, if it has formulas.
 * @property {{path: string, copy: string}} [successor] The game that has gone on with a copy of this table.
 * @property {string} [unused] A workbook that was saved after this copy of it.
 * @property {Column[]} [columns]
 * @property {SentRow[]} [rows]
 * @property {[string, import("../frame/types.js").Picture][]} [icons] By a cell's whole text, or by a `[name]` in it.
 */

/** @typedef {{row: number, key: string, level: string, message: string}} Mark With no key, it is on the whole row. */
/** @typedef {{row: number, column: number}} Spot Row -1 is the headers, and the row past the last is the next to fill. */
/** @typedef {{top: number, bottom: number, left: number, right: number}} Range Both ends included. */
/** @typedef {[row: number, key: string, text: string]} Cell */

export {};
