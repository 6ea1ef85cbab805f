// What cardgen/server/look/ sends. Lengths are millimetres on the card. Only the type checker reads this file.

/** @import { Picture } from "../frame/types.js" */

/** @typedef {[x: number, y: number, width: number, height: number]} Box Before it is turned about its centre. */
/** @typedef {[x: number, y: number]} Point */
/** @typedef {{corners: Point[], radius: number, box: Box}} Contour */

/**
 * @typedef {object} Part One of a layout's elements.
 * @property {string[]} path Its groups' names, then its own.
 * @property {string} called
 * @property {string} kind
 * @property {Box | null} box None if it does not print on this card.
 * @property {number} turn In degrees.
 * @property {Point} moved From where its design has it.
 * @property {Point | null} twinAbout It is drawn again, half a turn about this.
 * @property {boolean} isGroup Its children are parts too.
 * @property {boolean} isPiece Of a badge or the like, which a click chooses whole.
 * @property {boolean} isPinned It fills the card or runs round it, and so cannot be dragged.
 * @property {boolean} isAdded
 * @property {boolean} isHidden
 * @property {boolean} isChanged
 * @property {string[]} names Of the elements within it, which a problem may name.
 * @property {string[][]} riders The parts that move with it.
 */

/**
 * @typedef {object} Face
 * @property {string} card
 * @property {"front" | "back"} side
 * @property {Point} size
 * @property {Contour} safe
 * @property {Picture} picture
 * @property {Part[]} parts From the lowest to the uppermost.
 * @property {"blank" | "picture"} [fixed] Why it has no parts.
 * @property {{by: string, called: string, cards: number}[]} [kinds] The cards that a change may be for.
 * @property {[key: string, header: string][]} [columns]
 * @property {{heading: string, called: string, heir: string}[]} [strays] Changes for cards that the game no longer has.
 * @property {boolean} [isBothSides] One layout draws the front and the back.
 * @property {string} [noun] Card or piece.
 * @property {boolean} [isChanged]
 */

/**
 * @typedef {object} Details Of the chosen part.
 * @property {string[]} path
 * @property {string} onlyOn
 * @property {Record<string, string | number | boolean>} styles
 * @property {string[]} changed The keys that have been changed for these cards.
 * @property {{heading: string, called: string, keys: string[]}[]} elsewhere Changes for other sets that this card is in.
 * @property {string} what Which kind of content can be changed here, if any.
 * @property {string} content
 * @property {boolean} showsCard Its words or its picture are the card's own.
 * @property {boolean} isHeavy Its font is a thick one.
 * @property {number} printedSize
 * @property {boolean | null} isFollowed
 * @property {string} behind
 * @property {[name: string, called: string][]} mayLieBehind
 * @property {Record<string, string>} roles
 * @property {{without: Picture, white: Picture, black: Picture}} layers
 */

/** @typedef {{side: string, themes: {name: string, description: string, picture: Picture}[], chosen: string, designed: string[]}} Themes */
/** @typedef {{role: string, group: string, color: string, canReset: boolean}} Color */

/**
 * @typedef {object} Fonts
 * @property {string} role
 * @property {string} chosen
 * @property {Picture | null} usual
 * @property {Record<string, Picture>} roles
 * @property {{name: string, called: string, picture: Picture}[]} fonts
 */

/** @typedef {Record<"front" | "back", string[]>} Faults */
/** @typedef {{face?: Face, part?: Details, faults?: Faults, themes?: Themes, colors?: {colors: Color[]}, fonts?: Fonts}} Data */

export {};
