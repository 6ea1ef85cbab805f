// Boxes on the card: what lies under a point, and what dragging a handle does.

/** @import { Box, Face, Part, Point } from "./types.js" */

const SMALLEST = 1; // millimetres
const LARGE = 0.5; // of the card: frames and grounds, which lie over or under much else

/** @type {(box: Box) => Point} */
export const centreOf = ([x, y, width, height]) => [x + width / 2, y + height / 2];

/** @type {(box: Box, by: Point) => Box} */
export const moved = ([x, y, width, height], [right, down]) => [x + right, y + down, width, height];

/** @type {(one: Box, other: Box) => boolean} */
export const isSame = (one, other) => one.every((length, index) => Math.abs(length - other[index]) < 0.05);

/** @type {(point: Point, degrees: number) => Point} */
function turned([x, y], degrees) {
  const [cos, sin] = [Math.cos((degrees * Math.PI) / 180), Math.sin((degrees * Math.PI) / 180)];
  return [x * cos - y * sin, x * sin + y * cos];
}

/**
 * Whether the point is on the part itself, or on its twin.
 * @param {Part} part
 * @param {Point} point
 * @param {number} reach A thin part is taken to be this thick.
 */
export function hitOf({ box, turn, twinAbout }, point, reach) {
  if (!box) return null;
  const centre = centreOf(box);
  /** @param {Point} at */
  const covers = (at) => turned([at[0] - centre[0], at[1] - centre[1]], -turn).every((off, axis) => Math.abs(off) <= Math.max(box[2 + axis], reach) / 2);
  if (covers(point)) return "own";
  return twinAbout && covers([2 * twinAbout[0] - point[0], 2 * twinAbout[1] - point[1]]) ? "twin" : null;
}

/** @param {Part} part */
const areaOf = ({ box }) => (box ? box[2] * box[3] : 0);

/** @type {(face: Face, part: Part) => boolean} */
export const isLarge = (face, part) => !part.isGroup && areaOf(part) > LARGE * face.size[0] * face.size[1];

/**
 * The likeliest to be meant comes first: small parts from the top down, then large ones from the smallest up.
 * @param {Face} face
 * @param {Point} point
 * @param {number} reach
 */
export function partsAt(face, point, reach) {
  const hits = face.parts.filter((part) => !part.isGroup && !part.isPiece && hitOf(part, point, reach)).reverse();
  const large = hits.filter((part) => isLarge(face, part)).sort((one, other) => areaOf(one) - areaOf(other));
  return [...hits.filter((part) => !isLarge(face, part)), ...large];
}

/**
 * The opposite side stays where it is, also on a part that is turned.
 * @param {Box} box
 * @param {number} turn
 * @param {Point} handle -1, 0 or 1 on each axis.
 * @param {Point} by
 * @param {boolean} keepsShape
 * @returns {Box}
 */
export function resized(box, turn, handle, by, keepsShape) {
  const along = turned(by, -turn);
  const before = [box[2], box[3]];
  let size = before.map((length, axis) => (handle[axis] ? Math.max(SMALLEST, length + handle[axis] * along[axis]) : length));
  if (keepsShape && before[0] && before[1]) {
    const scale = (size[0] + size[1]) / (before[0] + before[1]);
    size = before.map((length) => length * scale);
  }
  const shift = turned([(handle[0] * (size[0] - before[0])) / 2, (handle[1] * (size[1] - before[1])) / 2], turn);
  const [x, y] = centreOf(moved(box, shift));
  return [x - size[0] / 2, y - size[1] / 2, size[0], size[1]];
}

/**
 * Lays a node over a box, within one that covers the card.
 * @param {HTMLElement} node
 * @param {Box} box
 * @param {number} turn
 * @param {Point} size The card's.
 */
export function layOver(node, box, turn, size) {
  ["left", "top", "width", "height"].forEach((side, index) => node.style.setProperty(side, `${(100 * box[index]) / size[index % 2]}%`));
  node.style.setProperty("rotate", `${turn}deg`);
}
