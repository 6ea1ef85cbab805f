// A face or a page. Its image is fetched only while it is near the screen, and as fine as it is shown.

/** @import { Picture, Problem } from "./types.js" */
import { pause } from "./basics.js";
import { element, setAttribute, setLabel, setVariables, svgElement } from "./dom.js";
import { icon } from "./icons.js";
import { worstOf } from "./state.js";
import { sentence } from "./words.js";

const STEPS = [120, 240, 340, 480, 680, 960, 1360, 1920, 2720];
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
  /** @type {IntersectionObserverInit} */ ({ rootMargin: "200px", scrollMargin: "200px" }),
);
let isLoadDue = false;

export function loadPictures() {
  for (const node of near) if (!node.isConnected) near.delete(node);
  const measured = [...near].map((node) => ({ node, width: node.clientWidth })); // all first, so that the page is laid out once
  for (const { node, width } of measured) if (width) loaders.get(node)?.(width);
}

function loadSoon() {
  if (isLoadDue) return;
  isLoadDue = true;
  queueMicrotask(() => {
    isLoadDue = false;
    loadPictures();
  });
}

addEventListener("resize", loadSoon);

// The handles of the cards that are in sight.
export const onScreen = () => [...near].flatMap((node) => node.closest("[data-card]")?.getAttribute("data-card") ?? []);

export function picturesArrived() {
  const images = [...near].flatMap((node) => node.querySelector("img") ?? []).filter((image) => !image.complete);
  return Promise.race([Promise.allSettled(images.map((image) => image.decode())), pause(PATIENCE)]);
}

// For those that were asked for while the server was away, or the game was changing.
export function retryPictures() {
  for (const image of document.querySelectorAll(".picture.broken img")) image.removeAttribute("src");
  loadPictures();
}

/** @param {Picture} picture */
export const aspectOf = ({ size }) => size[0] / size[1];

export function makePicture() {
  /** @param {boolean} isLoaded */
  const settle = (isLoaded) => {
    node.classList.toggle("loaded", isLoaded);
    node.classList.toggle("broken", !isLoaded);
  };
  const image = element("img", { draggable: "false", alt: "", onload: () => settle(true), onerror: () => settle(false) });
  const badge = element("span", { class: "mark", role: "img", hidden: "" });
  const node = element("span", { class: "picture" }, element("span", { class: "cut" }, image), badge);
  /** @type {Picture | null | undefined} */
  let shown;
  /** @type {Problem[] | undefined} */
  let marked;

  loaders.set(node, (width) => {
    if (!shown?.name) return;
    const needed = (width / shown.size[0]) * (Math.max(...shown.size) + 2 * shown.bleed) * Math.max(1.25, devicePixelRatio);
    setAttribute(image, "src", `picture/${shown.name}/${STEPS.find((step) => step >= needed) ?? STEPS.at(-1)}`);
  });
  watcher.observe(node);

  /**
   * `blank` gives the size where there is no picture.
   * @param {Picture | null | undefined} picture
   * @param {string} description
   * @param {Picture | null | undefined} blank
   */
  function update(picture, description, blank = picture) {
    setAttribute(image, "alt", description);
    if (picture && picture === shown) return;
    shown = picture;
    node.classList.toggle("blank", !picture);
    if (!picture?.name) {
      node.classList.remove("loaded");
      image.removeAttribute("src");
    }
    if (blank) shape(node, picture ?? blank);
    loadSoon();
  }

  /** @param {Problem[]} problems */
  function mark(problems) {
    if (problems === marked) return;
    marked = problems;
    const level = worstOf(problems);
    const words = problems.map((problem) => sentence(problem.message, problem.file)).join("\n");
    badge.hidden = !level;
    badge.className = `mark ${level ?? ""}`;
    setLabel(badge, words);
    badge.replaceChildren(...(level ? [icon(level === "note" ? "info" : "warning")] : []));
  }

  return { node, update, mark };
}

/**
 * @param {HTMLElement} node
 * @param {Picture} picture
 */
function shape(node, { size: [width, height], bleed, outline }) {
  setVariables(node, { width, height, bleed });
  node.classList.toggle("paper", !bleed);
  node.classList.toggle("shaped", Boolean(outline));
  node.querySelector(":scope > .lines")?.remove();
  if (!outline) return;
  node.style.setProperty("--outline", `polygon(${outline.cut.map(([x, y]) => `${x}% ${y}%`).join()})`);
  const polygons = [outline.cut, outline.safe].map((points) => svgElement("polygon", { points: points.join(" ") }));
  node.append(svgElement("svg", { class: "lines", viewBox: "0 0 100 100", preserveAspectRatio: "none" }, ...polygons));
}
