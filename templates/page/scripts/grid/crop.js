// Choosing the part of a picture that fills a card's window. docs/pictures.md says what is written.

/** @import { Picture } from "../frame/types.js" */
import { between } from "../frame/basics.js";
import { button, dialog, field } from "../frame/controls.js";
import { element, setVariables } from "../frame/dom.js";
import { allSaved } from "../frame/edits.js";
import { aspectOf, makePicture } from "../frame/picture.js";
import { ask } from "../frame/server.js";
import { givePicture } from "./pictures.js";

const MOST_ZOOM = 400; // per cent, as are all the measures here
const NUDGE = 2;

/**
 * @param {string} card Its handle.
 * @param {number} row
 */
export async function cropPicture(card, row) {
  await allSaved();
  /** @type {{name: string, picture: Picture, aspect: number, crop: {x: number, y: number, zoom: number}}} */
  const { name, picture, aspect, crop } = await ask("grid/crop", { card });
  const [whole, shape] = [makePicture(), aspectOf(picture)];
  const opening = element("div", { class: "grid-opening", tabindex: 0, autofocus: "", role: "application", "aria-label": "The part to show. Move it with the arrows", onkeydown });
  const stage = element("div", { class: "grid-cropping", onpointerdown, onwheel }, whole.node, opening);
  const zoom = element("input", { type: "range", min: 100, max: MOST_ZOOM, step: 5, value: crop.zoom, oninput: () => place(crop.x, crop.y) });
  whole.update(picture, "The whole picture");
  setVariables(stage, { aspect: shape });

  /** @type {(x: number, y: number) => void} */
  function place(x, y) {
    crop.zoom = zoom.valueAsNumber;
    const [width, height] = [Math.min(1, aspect / shape), Math.min(1, shape / aspect)].map((share) => (share * 10000) / crop.zoom);
    [crop.x, crop.y] = [between(x, width / 2, 100 - width / 2), between(y, height / 2, 100 - height / 2)];
    const box = { left: crop.x - width / 2, top: crop.y - height / 2, width, height };
    for (const [side, value] of Object.entries(box)) opening.style.setProperty(side, `${value}%`);
  }

  /** @param {PointerEvent} start */
  function onpointerdown(start) {
    const box = stage.getBoundingClientRect();
    /** @param {PointerEvent} event */
    const pointOf = (event) => [((event.clientX - box.left) / box.width) * 100, ((event.clientY - box.top) / box.height) * 100];
    const [x, y] = pointOf(start);
    if (start.target !== opening) place(x, y);
    const [offsetX, offsetY] = [crop.x - x, crop.y - y];
    stage.setPointerCapture(start.pointerId);
    stage.onpointermove = (event) => place(pointOf(event)[0] + offsetX, pointOf(event)[1] + offsetY);
    stage.onlostpointercapture = () => (stage.onpointermove = null);
  }

  /** @param {number} steps */
  function enlarge(steps) {
    zoom.stepUp(steps);
    place(crop.x, crop.y);
  }

  /** @param {WheelEvent} event */
  function onwheel(event) {
    event.preventDefault();
    enlarge(-Math.sign(event.deltaY));
  }

  /** @param {KeyboardEvent} event */
  function onkeydown(event) {
    const step = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] }[event.key];
    if (step) place(crop.x + NUDGE * step[0], crop.y + NUDGE * step[1]);
    else if (["+", "=", "-"].includes(event.key)) enlarge(event.key === "-" ? -2 : 2);
    else if (event.key === "Enter") keep.click();
    else return;
    event.preventDefault();
  }

  /** @param {string} suffix */
  function write(suffix) {
    shown.close();
    givePicture(name + suffix, "image", [row]);
  }

  const written = () => `#crop=${[crop.x, crop.y, ...(crop.zoom > 100 ? [crop.zoom] : [])].map(Math.round).join(" ")}`;
  const keep = button("Crop", () => write(written()), { kind: "primary" });
  const actions = [button("No crop", () => write(""), { kind: "plain" }), element("span", { class: "spacer" }), button("Cancel", () => shown.close()), keep];
  place(crop.x, crop.y);
  const shown = dialog("Crop the picture", [element("p", { class: "quiet" }, "Drag the frame over the part to show."), stage, field("Zoom", zoom)], { actions, class: "grid-picker" });
}
