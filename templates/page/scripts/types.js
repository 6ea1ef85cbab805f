// What cardgen/server/ sends, and what the page keeps. Only the type checker reads this file.

/**
 * @typedef {object} Problem
 * @property {string} message
 * @property {"error" | "warning" | "note"} [level]
 * @property {string} [code] The kind of fault.
 * @property {string} [place] A file and line.
 * @property {string} [text] The line of a component list that does not hold.
 */

/**
 * @typedef {object} Picture A face or a page, measured in millimetres.
 * @property {string} name
 * @property {[number, number]} size
 * @property {number} bleed
 */

/**
 * @typedef {object} Card
 * @property {string} key
 * @property {string} name
 * @property {string} title
 * @property {number} count As the game's files have it.
 * @property {Record<string, string>} fields
 * @property {string} place
 * @property {Picture} front
 * @property {Picture | null} back
 */

/**
 * @typedef {object} Deck
 * @property {string} name
 * @property {string} size
 * @property {Card[]} cards
 * @property {string[]} groupings
 * @property {{field: string, picks: [value: string, selector: string][]}[]} picks
 */

/**
 * @typedef {object} Game
 * @property {string} edition
 * @property {string} title
 * @property {Deck[]} decks
 * @property {Record<string, string | null>} swatches
 * @property {string[]} kinds What it prints: sheets, rules and so on.
 * @property {{name: string, about: string}[]} variants
 * @property {string[]} given The tweaks that the command line asked for.
 */

/**
 * @typedef {{papers: Record<string, string>, paper: string, backs: string, ink: string}} Printing
 * @typedef {Printing & {sheets: number, error?: string}} Paper With an `error`, it has no `sheets`.
 */

/**
 * @typedef {object} Odds With an `error`, it has only `deck`, `selector` and `hand`.
 * @property {string} deck
 * @property {string} selector
 * @property {number} hand
 * @property {string} [error]
 * @property {number} at_least
 * @property {number} matching
 * @property {number} total
 * @property {number} probability
 * @property {number[]} distribution
 * @property {string[]} [keys] The cards that match.
 * @property {{probability: number} | null} [before]
 */

/**
 * @typedef {object} Figures
 * @property {string} holds Such as "112 cards and 8 tokens".
 * @property {Paper} paper
 * @property {Odds} odds
 * @property {{claims: number, failed: Problem[], doubts: Problem[]}} verdict
 * @property {Problem[]} warnings
 */

/**
 * @typedef {{name: string, about: string, sheets: number, sides: string, pages: Picture[]}} PdfFile
 * @typedef {{file: string, command: string, needs: string[]}} SavedVariant
 * @typedef {{files: PdfFile[], problems: Problem[]}} Pages
 * @typedef {{game?: Game | null, figures?: Figures, errors: Problem[], unfinished: boolean}} Update
 */

/**
 * What each address answers.
 * @typedef {{"/revision": {revision: number}, "/view": Update, "/variant": SavedVariant}
 *   & Record<`/pages/${string}`, Pages>} Answers
 */

/**
 * @typedef {object} Choices Sent with each request.
 * @property {Record<string, [written: number, tried: number]>} counts By a card's key.
 * @property {string[]} variants
 * @property {string} deck
 * @property {string} selector
 * @property {number | null} hand
 * @property {number} atLeast
 * @property {string} [paper]
 * @property {string} [backs]
 * @property {string} [ink]
 */

/**
 * @typedef {object} View Only a matter of how things are shown.
 * @property {string} tab
 * @property {string} find
 * @property {string | null} grouping
 * @property {"front" | "back"} side
 * @property {string} vision
 * @property {number | string} scale
 * @property {boolean} guides
 */

/**
 * @typedef {object} State
 * @property {Choices} choices
 * @property {View} view
 * @property {Game | null} game
 * @property {Figures | null} figures
 * @property {(Pages & {errors: Problem[], kind: string, wanted: string}) | null} pages
 * @property {Problem[]} errors
 * @property {Problem[]} pictureErrors
 * @property {boolean} connected
 */

/**
 * @typedef {{cards: Card[], value?: string, title?: string, swatch?: string | null}} Group
 */

/**
 * The elements of index.html that are used as more than plain elements, by id.
 * @typedef {Record<"find" | "scale" | "guides" | "hand" | "at-least" | "selector" | "variant-name", HTMLInputElement>
 *   & Record<"grouping" | "side" | "vision" | "paper" | "backs" | "ink" | "deck" | "pick", HTMLSelectElement>
 *   & Record<"closeup" | "dealt" | "downloads" | "saving", HTMLDialogElement>
 *   & Record<"command", HTMLTextAreaElement>} Controls
 */

export {};
