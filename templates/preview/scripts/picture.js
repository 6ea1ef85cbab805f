// A face or a page. Its image is fetched only while it is near the screen, and as fine as it is shown.

import { element, setAttribute } from "./dom.js";
import { problemsOf, request } from "./server.js";
import { adjust, state } from "./state.js";

const STEPS = [240, 340, 480, 680, 960, 1360, 1920, 2720];
const PATIENCE = 1000; // milliseconds
const loaders = new WeakMap();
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
  for (const [node, width] of [...near].map((node) => [node, node.clientWidth])) if (width) loaders.get(node)(width);
}

// The keys of the cards that are in sight.
export const onScreen = () => [...near].flatMap((node) => node.closest("[data-card]")?.dataset.card ?? []);

export function picturesArrived() {
  const images = [...near].map((node) => node.firstChild).filter((image) => !image.complete);
  const patience = new Promise((resolve) => setTimeout(resolve, PATIENCE));
  return Promise.race([Promise.allSettled(images.map((image) => image.decode())), patience]);
}

export function makePicture() {
  const image = element("img", { draggable: "false", onload: () => node.classList.add("loaded"), onerror: explain });
  const node = element("span", { class: "picture" }, image);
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

  // `blank` gives the size where there is no picture.
  function update(picture, description, blank = picture) {
    setAttribute(image, "alt", description);
    if (picture && picture === shown) return;
    shown = picture;
    node.classList.toggle("blank", !picture);
    const [width, height] = blank.size;
    for (const [name, value] of Object.entries({ width, height, bleed: blank.bleed })) node.style.setProperty(`--${name}`, value);
  }

  return { node, update };
}
