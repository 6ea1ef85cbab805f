// Dialogs to pick an icon from the library, or one of the game's pictures.

/** @import { Picture } from "../frame/types.js" */
import { button, complain, dialog, dropZone, field, pickFiles } from "../frame/controls.js";
import { element, keep, setText, setVariables } from "../frame/dom.js";
import { edit } from "../frame/edits.js";
import { aspectOf, makePicture } from "../frame/picture.js";
import { ask } from "../frame/server.js";
import { counted } from "../frame/words.js";

/** @typedef {{name: string, picture: Picture}} Found */

export const PICTURE_FILES = ".png,.jpg,.jpeg,.webp,.svg";
const PAUSE = 160; // milliseconds without typing, before a search

/**
 * @param {string} title
 * @param {Node[]} above
 * @param {HTMLElement[]} [actions]
 */
function chooser(title, above, actions = []) {
  /** @type {string | null} */
  let chosen = null;
  const [status, list] = [element("p", { class: "quiet", role: "status" }), element("div", { class: "grid-found", onkeydown })];
  const shown = dialog(title, [...above, status, list], { class: "grid-picker", actions });

  /** @param {string} name */
  function choose(name) {
    chosen = name;
    shown.close();
  }

  /** @param {Found} found */
  function makeChoice({ name, picture }) {
    const [drawn, short] = [makePicture(), name.split("/").at(-1) ?? ""];
    drawn.update(picture, "");
    const mount = element("span", { class: "grid-mount" }, drawn.node);
    setVariables(mount, { aspect: aspectOf(picture) });
    return { node: element("button", { class: "choice", title: name, onclick: () => choose(name) }, mount, element("small", {}, short)) };
  }

  /** @param {KeyboardEvent} event */
  function onkeydown(event) {
    const choices = [...list.querySelectorAll("button")];
    const across = choices.filter((choice) => choice.offsetTop === choices[0].offsetTop).length;
    const step = { ArrowLeft: -1, ArrowRight: 1, ArrowUp: -across, ArrowDown: across }[event.key];
    if (!step) return;
    event.preventDefault();
    choices[choices.findIndex((choice) => choice === event.target) + step]?.focus();
  }

  /** @type {(found: Found[], words: string) => void} */
  const show = (found, words) => {
    setText(status, words);
    keep(list, found, ({ name }) => name, makeChoice);
  };
  return { node: shown.node, list, show, choose, result: shown.closed.then(() => chosen) };
}

/**
 * @param {string} [name] A card's, to search for at first.
 * @returns {Promise<string | null>}
 */
export function pickIcon(name = "") {
  const input = element("input", { type: "text", role: "searchbox", placeholder: "sword, coin, tree…", autocomplete: "off", oninput, onkeydown });
  const picker = chooser("Pick an icon", [field("Search, in English", input)]);
  let timer = 0;

  async function search(isFirst = false) {
    const asked = input.value;
    /** @type {{word: string, found: Found[]} | void} */
    const answer = await ask("grid/icons", isFirst ? { name } : { word: asked }).catch(complain);
    if (!answer || asked !== input.value) return;
    if (isFirst) input.setRangeText(answer.word, 0, 0, "select");
    const none = "No icon matches. Try a plainer word for a thing, such as sword, coin or tree.";
    picker.show(answer.found, !answer.word.trim() ? "A few of many thousands" : answer.found.length ? `${counted(answer.found.length, "icon")}, the best first` : none);
  }

  function oninput() {
    clearTimeout(timer);
    timer = setTimeout(search, PAUSE);
  }

  /** @param {KeyboardEvent} event */
  async function onkeydown(event) {
    if (event.key !== "Enter" && event.key !== "ArrowDown") return;
    event.preventDefault();
    await search();
    picker.list.querySelector("button")?.focus();
  }

  search(true);
  return picker.result;
}

/**
 * With no pictures in the game yet, it goes straight to the user's files.
 * @param {(file: File) => Promise<string | null>} [upload] Stores a new one, and gives its name.
 * @returns {Promise<string | null>}
 */
export async function pickPicture(upload = storePicture) {
  /** @type {{found: Found[]}} */
  const { found } = await ask("grid/gallery", {}).catch(() => ({ found: [] }));
  /** @param {File[]} files */
  const uploaded = async ([file]) => (file ? upload(file) : null);
  if (!found.length) return uploaded(await pickFiles({ accept: PICTURE_FILES }));

  /** @param {File[]} files */
  async function take(files) {
    const name = await uploaded(files);
    if (name !== null) picker.choose(name);
  }

  const browse = button("From my computer…", async () => take(await pickFiles({ accept: PICTURE_FILES })), { icon: "upload-simple", kind: "primary" });
  const picker = chooser("Choose a picture", [], [browse]);
  picker.node.classList.add("large");
  picker.show(found, "This game's pictures. You can also drop a new one here.");
  dropZone(picker.node, take);
  return picker.result;
}

/** @param {File} file */
async function storePicture(file) {
  const { ok, answer } = await edit("grid/store_picture", {}, { files: [file] });
  return ok ? String(answer.names[0]) : null;
}
