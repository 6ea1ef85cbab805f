// A face or a page. Its image is fetched only while it is near the screen, and as fine as it is shown.

/** @import { Picture } from "./types.js" */
import { element, setAttribute } from "./dom.js";
import { problemsOf, request } from "./server.js";
import { adjust, state } from "./state.js";

const STEPS = [240, 340, 480, 680, 960, 1360, 1920, 2720];
const PATIENCE = 1000; // milliseconds
/** @type {WeakMap<Element, (width: number) => void>} */
const loaders = new WeakMap();
/** @type {Set<Element>} */
const near = new Set();

const watcher = new IntersectionObserver(
  (entries) => {
    for (const { target, isIntersecting } of entries) near[isIntersecting ? "add" : "delete"](target);
    loadPictures();
  },
  { rootMargin: "200px" },
);

export function loadPictures() {
  for (const node of near) if (!node.isConnected) near.delete(node);
  const measured = [...near].map((node) => ({ node, width: node.clientWidth })); // all first, so that the page is laid out once
  for (const { node, width } of measured) if (width) loaders.get(node)?.(width);
}

// The keys of the cards that are in sight.
export const onScreen = () => [...near].flatMap((node) => node.closest("[data-card]")?.getAttribute("data-card") ?? []);

export function picturesArrived() {
  const images = [...near].flatMap((node) => node.querySelector("img") ?? []).filter((image) => !image.complete);
  const patience = new Promise((resolve) => setTimeout(resolve, PATIENCE));
  return Promise.race([Promise.allSettled(images.map((image) => image.decode())), patience]);
}

export function makePicture() {
  const image = element("img", { draggable: "false", onload: () => node.classList.add("loaded"), onerror: explain });
  const node = element("span", { class: "picture" }, image);
  /** @type {Picture | null} */
  let shown = null;

  loaders.set(node, (width) => {
    if (!shown) return;
    const needed = (width / shown.size[0]) * (Math.max(...shown.size) + 2 * shown.bleed) * Math.max(1.25, devicePixelRatio);
    setAttribute(image, "src", `/picture/${shown.name}/${STEPS.find((step) => step >= needed) ?? STEPS.at(-1)}`);
  });
  watcher.observe(node);

  // A picture file can prove damaged only when it is painted.
  async function explain() {
    node.classList.remove("loaded");
    try {
      await request(image.src);
    } catch (error) {
      const known = new Set(state.pictureErrors.map((problem) => problem.place));
      const fresh = problemsOf(error).filter((problem) => problem.place && !known.has(problem.place));
      state.pictureErrors.push(...fresh);
      if (fresh.length) adjust();
    }
  }

  /**
   * `blank` gives the size where there is no picture.
   * @param {Picture | null} picture
   * @param {string} description
   * @param {Picture | null} blank
   */
  function update(picture, description, blank = picture) {
    setAttribute(image, "alt", description);
    if (picture && picture === shown) return;
    shown = picture;
    node.classList.toggle("blank", !picture);
    if (!blank) return;
    const [width, height] = blank.size;
    for (const [name, value] of Object.entries({ width, height, bleed: blank.bleed })) node.style.setProperty(`--${name}`, String(value));
  }

  return { node, update };
}
