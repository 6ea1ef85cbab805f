// A game on the start page, with a fan of its cards.

/** @import { Picture } from "../frame/types.js" */
import { button, icon } from "../frame/controls.js";
import { element, setAttribute, setText, setVariables } from "../frame/dom.js";
import { aspectOf, makePicture } from "../frame/picture.js";
import { ask } from "../frame/server.js";
import { redraw } from "../frame/state.js";
import { enter } from "./entering.js";

/** @typedef {{path: string, name: string, place: string}} Listed */
/** @typedef {{title: string, tagline: string, holds: string, facts: string, faces: Picture[]}} Cover */

// Each shelf reads one game at a time, so that a click never waits for them all.
const queues = { recent: Promise.resolve(), bundled: Promise.resolve() };

/**
 * @param {Listed} game
 * @param {() => void} onForgotten
 */
export function makeRecentTile({ path, name, place }, onForgotten) {
  const open = button(name, () => enter("start/open_game", { path }), { kind: "plain" });
  open.classList.add("start-open");
  const facts = element("p", { class: "quiet" });
  const where = element("p", { class: "quiet start-place", title: path }, icon("folder"), place ? `${name}, in ${place}` : name);
  const node = tile("recent", path, [element("h3", { dir: "auto" }, open), facts, where], (cover) => {
    setText(open, cover?.title ?? name);
    setText(facts, cover?.holds ?? "It has a problem. Open it to see.");
  });

  async function forget() {
    await ask("start/forget", { path });
    onForgotten();
    redraw();
  }

  if (place) node.append(element("div", { class: "start-forget" }, button(`Take ${name} off this list`, forget, { icon: "x", iconOnly: true, kind: "plain" })));
  return { node };
}

/** @param {Listed} game */
export function makeBundledTile({ path }) {
  const [title, tagline, facts] = [element("h3"), element("p"), element("p", { class: "quiet start-facts" })];
  const print = button("Print", () => enter("start/open_game", { path }, { tab: "print" }), { icon: "printer" });
  const copy = button("Make a copy", () => enter("start/copy", { path }), { icon: "copy" });
  const node = tile("bundled", path, [title, tagline, facts, element("div", { class: "row" }, print, copy)], (cover) => {
    if (!cover) return;
    setText(title, cover.title);
    setText(tagline, cover.tagline);
    setText(facts, `${cover.holds}\n${cover.facts}`);
    setAttribute(print, "aria-label", `Print ${cover.title}`);
    setAttribute(copy, "aria-label", `Make a copy of ${cover.title}`);
  });
  return { node };
}

/**
 * @param {keyof typeof queues} shelf
 * @param {string} path
 * @param {Node[]} words
 * @param {(cover: Cover | null) => void} onRead
 */
function tile(shelf, path, words, onRead) {
  const fan = element("div", { class: "start-fan", "aria-hidden": "true" });
  const node = element("li", { class: "panel start-game" }, fan, element("div", { class: "start-words" }, ...words));
  queues[shelf] = queues[shelf].then(async () => {
    /** @type {Cover | null} */
    const cover = await ask("start/cover", { path }).catch(() => null);
    onRead(cover);
    cover?.faces.forEach((face, index) => {
      const picture = makePicture();
      const card = element("div", {}, picture.node);
      setVariables(card, { turn: index - (cover.faces.length - 1) / 2, shape: aspectOf(face) });
      fan.append(card);
      picture.update(face, "");
    });
  });
  return node;
}
