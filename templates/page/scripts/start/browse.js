// "Open another game": a walk through the user's folders.

import { button, dialog, field, icon, makeRefusal } from "../frame/controls.js";
import { element } from "../frame/dom.js";
import { ask } from "../frame/server.js";
import { counted } from "../frame/words.js";
import { enter } from "./entering.js";

/** @typedef {{path: string, name: string, kind: "game" | "table" | "folder"}} Entry */
/** @typedef {{file?: string, folder: string, parent: string, isGame: boolean, pictures: number, entries: Entry[], more: number}} Listing */

const ICONS = { game: "cards", table: "table", folder: "folder" };
const KINDS = { game: "Game", table: "Cards", folder: "" };

export function browse() {
  /** @type {Listing | undefined} */
  let here;
  const place = element("input", { autocomplete: "off", spellcheck: "false" });
  const up = button("Up a folder", () => show(here?.parent || place.value), { icon: "arrow-up", iconOnly: true });
  const list = element("ul", { class: "start-entries", "aria-label": "In this folder", tabindex: -1 });
  const refusal = makeRefusal();
  const line = element("form", { class: "row start-line" }, field("Folder or file", place), element("button", {}, "Go"), up);
  line.addEventListener("submit", (event) => {
    event.preventDefault();
    show(place.value);
  });
  dialog("Open another game", [line, refusal.node, list]);

  /** @param {string} path */
  const open = (path) => enter("start/open_game", { path }).catch(refusal.show);

  /** @param {string} path */
  async function show(path) {
    try {
      /** @type {Listing} */
      const found = await ask("start/browse", { path });
      if (found.file) return await open(found.file);
      here = found;
      refusal.hide();
      place.value = here.folder;
      const hadFocus = list.contains(document.activeElement);
      list.replaceChildren(...rowsOf(here));
      list.scrollTop = 0;
      if (hadFocus) (list.querySelector("button") ?? list).focus();
    } catch (error) {
      refusal.show(error);
    }
  }

  /** @param {Listing} listing */
  function rowsOf({ folder, isGame, pictures, entries, more }) {
    const rows = entries.map(({ path, name, kind }) => row(ICONS[kind], name, KINDS[kind], () => (kind === "folder" ? show : open)(path)));
    if (isGame) rows.unshift(row("cards", "Open the game in this folder", KINDS.game, () => open(folder)));
    else if (pictures) rows.unshift(row("image", `Use the ${counted(pictures, "picture")} here`, KINDS.table, () => open(folder)));
    if (more) rows.push(element("li", { class: "empty" }, `There are ${more} more. Type the name that you want, above.`));
    return rows.length ? rows : [element("li", { class: "empty" }, "There is no game, spreadsheet or folder here.")];
  }

  return show("");
}

/**
 * @param {string} sign
 * @param {string} name
 * @param {string} kind
 * @param {() => void} onclick
 */
function row(sign, name, kind, onclick) {
  const chip = kind ? [element("span", { class: "chip" }, kind)] : [];
  return element("li", {}, element("button", { class: "plain", onclick }, icon(sign), element("span", { dir: "auto" }, name), ...chip));
}
