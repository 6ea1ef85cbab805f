// What cardgen/server/ sends, and what the page keeps. Only the type checker reads this file.

/**
 * @typedef {object} Problem
 * @property {string} message
 * @property {"error" | "warning" | "note"} [level]
 * @property {string} [code] The kind of fault.
 * @property {string} [place] Its file and line, as the command line gives them.
 * @property {string} [file] Within the game's folder.
 * @property {number} [line]
 * @property {number} [column]
 * @property {(string | number)[]} [key]
 * @property {string} [sheet]
 * @property {string} [element] A layout's.
 * @property {string[]} [cards] Their handles.
 */

/**
 * @typedef {object} Picture A face or a page, measured in millimetres.
 * @property {string} name Empty until it has been laid out.
 * @property {[number, number]} size
 * @property {number} bleed
 * @property {{cut: number[][], safe: number[][]} | null} [outline] Polygons, in hundredths. A plain card has none.
 */

/**
 * @typedef {object} Card
 * @property {string} handle Stays while it is edited.
 * @property {string} key Stays while it is moved.
 * @property {string} name
 * @property {string} title
 * @property {number} count As the game's files have it.
 * @property {Record<string, string>} fields
 * @property {string} place
 * @property {Picture} front
 * @property {Picture | null} back
 */

/** @typedef {{name: string, size: string, cards: Card[], groupings: string[]}} Deck */

/**
 * @typedef {object} Game
 * @property {string} edition
 * @property {string} title
 * @property {string} holds Such as "112 cards and 8 tokens".
 * @property {string} folder
 * @property {boolean} bundled
 * @property {Deck[]} decks
 * @property {Record<string, string | null>} swatches
 * @property {string[]} kinds What it prints: sheets, rules and so on.
 */

/** @typedef {{view: string, deck: string, card: string, side: "front" | "back"}} Place */
/** @typedef {{words: string, call: string, sent?: object}} Remedy An edit that mends a problem. */
/** @typedef {Record<string, string>} Stamps By file. */
/** @typedef {Record<string, [call: string, sent?: object] | null | undefined | false>} Needs */

/**
 * @typedef {object} View One tab of the page.
 * @property {(root: HTMLElement) => void} [start] Once, before it is first shown.
 * @property {() => Needs} [needs] What to ask for whenever the files, or these, change.
 * @property {() => object} [choices] Variants and counts to try on the game while it is shown.
 * @property {() => string} [part] Which of its parts is shown, if each is to keep its own scroll.
 * @property {(data: any) => void} draw With the answers to its needs.
 * @property {() => void} [leave] When another tab takes its place.
 * @property {(problem: Problem) => number} [claims] 0 if it cannot show the problem, about 1 if it can, 2 or more if it is its own. The highest wins.
 * @property {(problem: Problem) => Remedy | undefined} [remedy]
 * @property {(problem: Problem) => void} [reveal]
 */

/**
 * @typedef {object} State
 * @property {Place} place
 * @property {Game | null} game The last that could be read.
 * @property {boolean} readable Whether the files can be read now.
 * @property {boolean} unfinished Some cards are still to be laid out or checked.
 * @property {Problem[]} problems
 * @property {Record<string, Problem[]>} refused The needs of the view in sight that were refused.
 * @property {string} undo What it would undo.
 * @property {string} redo
 * @property {number} saving How many edits are waiting.
 * @property {"open" | "away" | "locked" | "gone" | "quit"} link To the server.
 */

/**
 * @typedef {object} Setup What the server wrote into the page.
 * @property {string[]} views
 * @property {string} game Tells it from any other game. Empty on the start page.
 * @property {string} home The start page's address. The preview has none.
 * @property {{each: number, all: number, count: number}} uploads Their limits.
 */

export {};
