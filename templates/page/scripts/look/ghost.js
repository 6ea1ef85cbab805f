// The picture of a part under the pointer, so that a drag waits for no answer.

/** @import { Picture } from "../frame/types.js" */
/** @import { Box, Details, Face, Part } from "./types.js" */
import { element } from "../frame/dom.js";
import { makePicture } from "../frame/picture.js";
import { redraw } from "../frame/state.js";
import { idOf } from "./chosen.js";
import { centreOf } from "./geometry.js";

const LONGEST_SIDE = 960; // pixels
const STRETCHED = ["image", "icon", "shape", "use", "card"];

/** @param {HTMLElement} card The node of the card's own picture. */
export function makeGhost(card) {
  const without = makePicture();
  const canvas = element("canvas");
  const node = element("div", { class: "look-ghost", "aria-hidden": "true" }, without.node, canvas);
  /** @type {{id: string, box: Box, isClean: boolean} | null} What the canvas holds, and where that part was. */
  let drawn = null;
  let wanted = "";

  /**
   * @param {Details} details
   * @param {string} id
   * @param {Box} box
   */
  async function prepare({ layers }, id, box) {
    const asked = (wanted = id + layers.white.name + layers.without.name);
    without.update(layers.without, "");
    const images = await Promise.all([layers.white, layers.black].map(loaded)).catch(() => null);
    await without.node.querySelector("img")?.decode().catch(() => {}); // until then it shows the last part's
    if (!images || wanted !== asked) return;
    cutOut(canvas, images[0], images[1]);
    drawn = { id, box, isClean: true };
    redraw();
  }

  /**
   * @param {Face} face
   * @param {Part | undefined} part
   * @param {Details | undefined} details
   * @param {Box | undefined} held
   */
  function update(face, part, details, held) {
    const id = part ? face.card + face.side + idOf(part.path) : "";
    if (part?.box && !part.isPinned && details && wanted !== id + details.layers.white.name + details.layers.without.name) {
      if (!held) drawn = null;
      prepare(details, id, part.box);
    }
    node.classList.toggle("moving", Boolean(held));
    if (!part?.box || !held) return;
    if (drawn?.id !== id) {
      copyPatch(canvas, /** @type {HTMLImageElement} */ (card.querySelector("img")), face.picture, part.box);
      drawn = { id, box: part.box, isClean: false };
    }
    node.classList.toggle("clean", drawn.isClean);
    carry(canvas, face.picture, drawn.box, held, part);
  }

  return { node, update };
}

/** @param {Picture} picture */
async function loaded(picture) {
  const image = element("img", { src: `picture/${picture.name}/${LONGEST_SIDE}` });
  await image.decode();
  return image;
}

/**
 * @param {HTMLCanvasElement} canvas
 * @param {HTMLImageElement} image
 */
function cleared(canvas, image) {
  Object.assign(canvas, { width: image.naturalWidth, height: image.naturalHeight });
  return /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d", { willReadFrequently: true }));
}

/**
 * Where the part on white differs from the part on black, the ground shows through it.
 * @param {HTMLCanvasElement} canvas
 * @param {HTMLImageElement} onWhite
 * @param {HTMLImageElement} onBlack
 */
function cutOut(canvas, onWhite, onBlack) {
  const pen = cleared(canvas, onWhite);
  const [white, black] = [onWhite, onBlack].map((image) => {
    pen.drawImage(image, 0, 0);
    return pen.getImageData(0, 0, canvas.width, canvas.height);
  });
  const [light, dark] = [white.data, black.data];
  for (let at = 0; at < dark.length; at += 4) {
    const opacity = 255 - (light[at + 1] - dark[at + 1]);
    for (let channel = at; opacity && opacity < 255 && channel < at + 3; channel++) dark[channel] = (255 * dark[channel]) / opacity;
    dark[at + 3] = opacity;
  }
  pen.putImageData(black, 0, 0);
}

/**
 * Until the part's own picture has come, its patch of the card stands in.
 * @param {HTMLCanvasElement} canvas
 * @param {HTMLImageElement} image
 * @param {Picture} picture
 * @param {Box} box
 */
function copyPatch(canvas, image, { size, bleed }, [x, y, width, height]) {
  const pen = cleared(canvas, image);
  const scale = canvas.width / (size[0] + 2 * bleed);
  /** @type {Box} */
  const patch = [(x + bleed) * scale, (y + bleed) * scale, width * scale, height * scale];
  if (scale) pen.drawImage(image, ...patch, ...patch);
}

/**
 * @param {HTMLCanvasElement} canvas It covers the card and its bleed.
 * @param {Picture} picture
 * @param {Box} from
 * @param {Box} to
 * @param {Part} part
 */
function carry(canvas, { size, bleed }, from, to, { kind, turn }) {
  /** @type {(length: number, axis: number) => string} */
  const share = (length, axis) => `${(100 * length) / (size[axis] + 2 * bleed)}%`;
  const [start, end] = [centreOf(from), centreOf(to)];
  const stretch = [2, 3].map((side) => (STRETCHED.includes(kind) && from[side] ? to[side] / from[side] : 1));
  const scale = kind === "shape" || kind === "use" ? stretch : [Math.min(...stretch)];
  canvas.style.setProperty("transform-origin", start.map((at, axis) => share(at + bleed, axis)).join(" "));
  const shift = end.map((at, axis) => share(at - start[axis], axis));
  canvas.style.setProperty("transform", `translate(${shift}) rotate(${turn}deg) scale(${scale}) rotate(${-turn}deg)`);
}
