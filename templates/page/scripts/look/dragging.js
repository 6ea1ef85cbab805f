// Choosing, moving and resizing parts by mouse, finger and keyboard.

/** @import { Box, Part, Point } from "./types.js" */
import { between } from "../frame/basics.js";
import { choose, chosen, chosenPart, shown } from "./chosen.js";
import { hitOf, isLarge, moved, partsAt, resized } from "./geometry.js";
import { boxNow, cancel, drop, dropSoon, hold } from "./holding.js";
import { linesFor, snap, toNextLine } from "./snapping.js";

const SLOP = 4; // pixels that a click may wander
const SNAP = 6;
const REACH = 14;
const NUDGE = 0.5; // millimetres
const ARROWS = /** @type {Record<string, Point>} */ ({ ArrowLeft: [0, -1], ArrowRight: [0, 1], ArrowUp: [1, -1], ArrowDown: [1, 1] });
const PICTURES = ["image", "icon", "card"];

/**
 * @param {HTMLElement} surface It covers the card exactly.
 * @param {HTMLElement} selection
 * @param {(part: Part | undefined) => void} hover
 */
export function startDragging(surface, selection, hover) {
  const pixel = () => (shown.face?.size[0] ?? 1) / surface.getBoundingClientRect().width;

  /** @type {(event: MouseEvent) => Point} */
  function pointOf({ clientX, clientY }) {
    const { left, top } = surface.getBoundingClientRect();
    return [(clientX - left) * pixel(), (clientY - top) * pixel()];
  }

  /** @param {MouseEvent} event */
  const under = (event) => (shown.face ? partsAt(shown.face, pointOf(event), REACH * pixel()) : []);

  /**
   * A press on the chosen part keeps it, even where another lies over it. If it does not move, it was a click.
   * @param {PointerEvent} down
   */
  function press(down) {
    if (down.button || !down.isPrimary) return;
    const handle = down.target instanceof HTMLElement && down.target.dataset.handle;
    const [before, hits] = [chosenPart(), under(down)];
    const isOnChosen = before && !before.isPinned && selection.contains(/** @type {Node} */ (down.target));
    // A frame that is chosen must not take the drags that are meant for the small things on it.
    const part = isOnChosen && (handle || (shown.face && !isLarge(shown.face, before))) ? before : hits[0];
    const scrolls = down.pointerType === "touch" && part !== before; // a finger scrolls, until it has chosen a part
    const click = () => {
      if (!handle) choose(hits[0]?.path ?? null);
      selection.focus({ preventScroll: true });
    };
    if (!scrolls && part && part !== before) choose(part.path);
    const isMovable = part && !scrolls && !part.isPinned;
    follow(down, isMovable ? mover(part, down, handle ? JSON.parse(handle) : null) : null, click);
  }

  /**
   * @param {Part} part
   * @param {PointerEvent} down
   * @param {Point | null} handle
   */
  function mover(part, down, handle) {
    const [start, from, face] = [boxNow(part), pointOf(down), shown.face];
    if (!start || !face) return null;
    const lines = linesFor(face, part);
    const way = !handle && hitOf(part, from, 0) === "twin" ? -1 : 1;
    return (/** @type {PointerEvent} */ event) => {
      const to = pointOf(event).map((at, axis) => between(at, -0.25 * face.size[axis], 1.25 * face.size[axis]));
      /** @type {Point} */
      const by = [way * (to[0] - from[0]), way * (to[1] - from[1])];
      if (!handle && event.shiftKey) by[Math.abs(by[0]) < Math.abs(by[1]) ? 0 : 1] = 0;
      const keepsShape = Boolean(handle?.every(Boolean)) && PICTURES.includes(part.kind) !== event.shiftKey;
      /** @type {(step: Point) => Box} */
      const after = (step) => (handle ? resized(start, part.turn, handle, step, keepsShape) : moved(start, step));
      const snaps = chosen.get().snaps && !event.altKey && !keepsShape && !(handle && part.turn);
      /** @type {Point[]} */
      const travelled = handle ? [by] : [by, [by[0] + part.moved[0], by[1] + part.moved[1]]];
      const [right, lower] = snaps ? snap(lines, after(by), handle, travelled, SNAP * pixel()) : [0, 0];
      hold(chosenPart() ?? part, after([by[0] + right, by[1] + lower]), handle);
    };
  }

  /**
   * @param {PointerEvent} down
   * @param {((event: PointerEvent) => void) | null} move
   * @param {() => void} click
   */
  function follow(down, move, click) {
    const following = new AbortController();
    const { signal } = following;
    let hasMoved = false;
    /** @param {() => unknown} then */
    const end = (then) => {
      following.abort();
      then();
    };
    addEventListener("pointermove", (event) => {
      if (event.pointerId !== down.pointerId) return;
      hasMoved ||= Math.hypot(event.clientX - down.clientX, event.clientY - down.clientY) > SLOP;
      if (hasMoved) move?.(event);
    }, { signal });
    addEventListener("pointerup", () => end(hasMoved ? landed : click), { signal });
    addEventListener("pointercancel", () => end(cancel), { signal });
    addEventListener("keydown", (event) => {
      if (event.key !== "Escape") return;
      event.stopPropagation();
      end(cancel);
    }, { signal, capture: true });
  }

  function landed() {
    selection.focus({ preventScroll: true });
    drop();
  }

  surface.addEventListener("pointerdown", press);
  surface.addEventListener("mousedown", (event) => event.preventDefault()); // or it would take the focus, or select text
  surface.addEventListener("pointermove", (event) => hover(event.buttons || event.pointerType === "touch" ? undefined : under(event)[0]));
  surface.addEventListener("pointerleave", () => hover(undefined));
  selection.addEventListener("keydown", nudge);
}

/** @param {KeyboardEvent} event */
function nudge(event) {
  const [part, face] = [chosenPart(), shown.face];
  const box = part && boxNow(part);
  if (!part || !face || !box || part.isPinned || !(event.key in ARROWS)) return;
  event.preventDefault();
  const [axis, direction] = ARROWS[event.key];
  /** @type {Point | null} */
  const handle = event.ctrlKey || event.metaKey || event.altKey ? (axis ? [0, 1] : [1, 0]) : null;
  const length = event.shiftKey ? toNextLine(linesFor(face, part), box, handle, axis, direction) : direction * NUDGE;
  /** @type {Point} */
  const by = axis ? [0, length] : [length, 0];
  hold(part, handle ? resized(box, 0, handle, by, false) : moved(box, by), handle);
  dropSoon();
}
