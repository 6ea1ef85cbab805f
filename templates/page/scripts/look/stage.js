// The large card, and all that is drawn over it: the chosen part, guides, the safe zone and problems.

/** @import { Contour, Face, Part, Point } from "./types.js" */
import { between } from "../frame/basics.js";
import { button, icon } from "../frame/controls.js";
import { byId, element, keep, setAttribute, setLabel, setText, setVariables } from "../frame/dom.js";
import { makePicture } from "../frame/picture.js";
import { cardBy, worstOf } from "../frame/state.js";
import { choose, chosenDetails, chosenPart, idOf, liesIn, shown } from "./chosen.js";
import { typeOnceShown } from "./content.js";
import { startDragging } from "./dragging.js";
import { inPlainWords, problemsOfPart } from "./faults.js";
import { layOver } from "./geometry.js";
import { makeGhost } from "./ghost.js";
import { boxNow, heldNow } from "./holding.js";

const HANDLES = [[0, -1], [0, 1], [-1, 0], [1, 0], [-1, -1], [1, -1], [-1, 1], [1, 1]];
const picture = makePicture();
const ghost = makeGhost(picture.node);

export function startStage() {
  byId("look-card").prepend(picture.node, ghost.node);
  byId("look-selection").append(...HANDLES.map((handle) => element("i", { "data-handle": JSON.stringify(handle) })));
  startDragging(byId("look-surface"), byId("look-selection"), hover);
  const enlarge = button("Larger card", () => setAttribute(enlarge, "aria-pressed", byId("view-look").classList.toggle("enlarged")), { icon: "arrows-out", iconOnly: true });
  enlarge.setAttribute("aria-pressed", "false");
  byId("look-enlarge").append(enlarge);
  byId("look-surface").addEventListener("dblclick", typeIntoChosen);
  byId("look-room").addEventListener("click", ({ target, currentTarget }) => target === currentTarget && choose(null));
}

// The words on a back may be a piece of its emblem.
function typeIntoChosen() {
  const part = chosenPart();
  const pieces = shown.face?.side === "back" ? shown.face.parts.filter((other) => other.isPiece) : [];
  const meant = pieces.findLast((other) => part && liesIn(other.path, part.path)) ?? part;
  if (!meant) return;
  choose(meant.path);
  typeOnceShown(meant.path);
}

/** @param {Part | undefined} part */
export function hover(part) {
  const node = byId("look-hover");
  node.hidden = !part?.box || part === chosenPart();
  if (!part?.box || !shown.face) return;
  layOver(node, part.box, part.turn, shown.face.size);
  setText(node.children[0], part.called);
}

/** @param {Face} face */
export function drawStage(face) {
  const card = byId("look-card");
  const [part, held] = [chosenPart(), heldNow()];
  setVariables(card, { width: face.size[0], height: face.size[1], bleed: face.picture.bleed });
  setAttribute(card, "data-card", face.card);
  card.classList.toggle("moving", Boolean(held));
  picture.update(face.fixed === "blank" ? null : face.picture, `The ${face.side} of ${cardBy(face.card)?.title ?? "the card"}`, face.picture);
  ghost.update(face, part, chosenDetails(), held?.box);
  if (held || byId("look-hover").textContent === part?.called) hover(undefined);
  drawSelection(face, part);
  drawSafeZone(face);
  drawFaults(face);
  keep(byId("look-guides"), held?.guides ?? [], (line) => `${line.axis} ${line.at} ${face.size}`, ({ axis, at }) => {
    const node = element("i", { class: axis ? "across" : "down" });
    node.style.setProperty(axis ? "top" : "left", `${(100 * at) / face.size[axis]}%`);
    return { node };
  });
}

/**
 * @param {Face} face
 * @param {Part | undefined} part
 */
function drawSelection(face, part) {
  const [node, held] = [byId("look-selection"), heldNow()];
  const box = part && boxNow(part);
  node.hidden = !box;
  if (!part || !box) return;
  layOver(node, box, part.turn, face.size);
  node.classList.toggle("pinned", part.isPinned);
  setAttribute(node, "aria-label", part.called);
  const [x, y, width, height] = box.map((length) => +length.toFixed(1));
  setText(byId("look-tag"), held ? (held.isResize ? `${width} × ${height} mm` : `${x}, ${y} mm`) : part.called);
  if (!held?.isSent) return;
  const aligned = held.guides.map((line) => ` In line with the ${line.called}.`).join("");
  setText(byId("look-said"), `${x} mm from the left, ${y} from the top; ${width} by ${height}.${aligned}`);
}

/** @param {Face} face */
function drawSafeZone({ size, safe }) {
  const node = byId("look-safe");
  setAttribute(node, "viewBox", `0 0 ${size.join(" ")}`);
  setAttribute(node.children[0], "d", pathRound(safe));
}

/** @param {Contour} contour */
function pathRound({ corners, radius }) {
  /** @type {(from: Point, to: Point) => Point} */
  const towards = ([x, y], to) => [(to[0] - x) / Math.hypot(to[0] - x, to[1] - y), (to[1] - y) / Math.hypot(to[0] - x, to[1] - y)];
  const bends = corners.map((corner, index) => {
    const [back, on] = [-1, 1].map((step) => towards(corner, corners[(index + step + corners.length) % corners.length]));
    const cut = radius / Math.tan(Math.acos(back[0] * on[0] + back[1] * on[1]) / 2);
    const [start, end] = [back, on].map((way) => `${corner[0] + cut * way[0]} ${corner[1] + cut * way[1]}`);
    return `${index ? "L" : "M"}${start}A${radius} ${radius} 0 0 1 ${end}`;
  });
  return bends.length ? `${bends.join("")}Z` : "";
}

/** @param {string[]} path */
export function showProblemsOf(path) {
  choose(path);
  byId("look-problems").scrollIntoView({ block: "nearest" });
}

/** @param {Face} face */
function drawFaults(face) {
  const faulty = face.parts.map((part) => ({ part, problems: problemsOfPart(face, part) })).filter(({ part, problems }) => part.box && problems.length);
  keep(byId("look-faults"), faulty, ({ part, problems }) => idOf(part.path) + worstOf(problems) + face.size, ({ part: { path }, problems }) => {
    const level = worstOf(problems);
    const stop = (/** @type {Event} */ event) => event.stopPropagation();
    const badge = element("button", { type: "button", onclick: () => showProblemsOf(path), onpointerdown: stop }, icon(level === "note" ? "info" : "warning"));
    const node = element("div", { class: `look-fault ${level}` }, badge);
    return {
      node,
      update({ part, problems }) {
        const words = `${part.called}: ${problems.map((problem) => inPlainWords(shown.face ?? face, problem)).join("\n")}`;
        setLabel(badge, words);
        const [x, y, width, height] = boxNow(part) ?? [0, 0, 0, 0];
        const [left, top] = [between(x, 0, face.size[0]), between(y, 0, face.size[1])];
        const [right, bottom] = [Math.min(x + width, face.size[0]), Math.min(y + height, face.size[1])];
        layOver(node, [left, top, Math.max(0, right - left), Math.max(0, bottom - top)], part.turn, face.size);
      },
    };
  });
}
