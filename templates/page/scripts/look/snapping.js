// The lines that a part snaps to: the card's edges and middle, its safe zone, and the other parts.

/** @import { Box, Face, Part, Point } from "./types.js" */
import { idOf, liesIn } from "./chosen.js";
import { isLarge } from "./geometry.js";

/** @typedef {{axis: number, at: number, called: string, isCentre: boolean}} Line Axis 0 is a line that runs down the card. */

const ALIGNED = 0.06; // millimetres; what is saved is rounded to a tenth
const NAMES = [["left", "middle", "right"], ["top", "middle", "bottom"]];

/** @type {(box: Box, axis: number) => number[]} */
const stopsOf = (box, axis) => [0, 0.5, 1].map((share) => box[axis] + share * box[2 + axis]);

/**
 * @param {Face} face
 * @param {Part} part
 * @returns {Line[]}
 */
export function linesFor(face, part) {
  const movesToo = (/** @type {Part} */ { path }) => part.riders.some((rider) => idOf(rider) === idOf(path) || liesIn(path, rider));
  const isOrnament = (/** @type {Part} */ other) => isLarge(face, other) && other.path[0].startsWith("_");
  const others = face.parts.filter((other) => other.box && !other.isGroup && !other.isPiece && !other.isPinned && !movesToo(other) && !isOrnament(other));
  /** @type {{box: Box | null, called: string}[]} */
  const things = [{ box: [0, 0, ...face.size], called: "the card" }, { box: face.safe.box, called: "the safe zone" }, ...others.reverse()];
  return things.flatMap(({ box, called }) =>
    [0, 1].flatMap((axis) => (box ? stopsOf(box, axis) : []).map((at, index) => ({ axis, at, called: `${NAMES[axis][index]} of ${called}`, isCentre: index === 1 }))),
  );
}

/**
 * Edges meet edges, and a centre meets centres.
 * @param {Line[]} lines
 * @param {Box} box
 * @param {number} axis
 * @param {number[]} stops Which of the box's start, centre and end count.
 */
function gaps(lines, box, axis, stops) {
  const own = stopsOf(box, axis);
  return lines.flatMap((line) => stops.flatMap((stop) => (line.axis === axis && line.isCentre === (stop === 1) ? [{ line, gap: line.at - own[stop] }] : [])));
}

/** @type {(handle: Point | null, axis: number) => number[]} */
const stopsMoved = (handle, axis) => (handle ? (handle[axis] ? [1 + handle[axis]] : []) : [0, 1, 2]);

/**
 * How much further to go, to lie on a line that is within reach. Where it started wins, so that a drag can be straight,
 * and so does where its design has it, so that it can be put back.
 * @param {Line[]} lines
 * @param {Box} box
 * @param {Point | null} handle None for a move.
 * @param {Point[]} travelled From those places.
 * @param {number} reach
 * @returns {Point}
 */
export function snap(lines, box, handle, travelled, reach) {
  const [right, down] = [0, 1].map((axis) => {
    const [home] = travelled.map((way) => way[axis]).filter((length) => Math.abs(length) <= reach).sort((one, other) => Math.abs(one) - Math.abs(other));
    if (home !== undefined) return -home;
    const near = gaps(lines, box, axis, stopsMoved(handle, axis)).filter(({ gap }) => Math.abs(gap) <= reach);
    return near.sort((one, other) => Math.abs(one.gap) - Math.abs(other.gap))[0]?.gap ?? 0;
  });
  return [right, down];
}

/**
 * How far it is to the next line in that direction, or 0 if there is none.
 * @param {Line[]} lines
 * @param {Box} box
 * @param {Point | null} handle
 * @param {number} axis
 * @param {number} direction
 */
export function toNextLine(lines, box, handle, axis, direction) {
  const ahead = gaps(lines, box, axis, stopsMoved(handle, axis)).map(({ gap }) => gap * direction).filter((gap) => gap > 2 * ALIGNED);
  return ahead.length ? direction * Math.min(...ahead) : 0;
}

/**
 * @param {Line[]} lines
 * @param {Box} box
 * @param {Point | null} handle
 */
export function linesMet(lines, box, handle) {
  const met = [0, 1].flatMap((axis) => gaps(lines, box, axis, stopsMoved(handle, axis))).filter(({ gap }) => Math.abs(gap) < ALIGNED).map(({ line }) => line);
  return met.filter((line, index) => met.findIndex((other) => other.axis === line.axis && Math.abs(other.at - line.at) < 2 * ALIGNED) === index);
}
