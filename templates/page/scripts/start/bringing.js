// A new game from dropped files, or from a published spreadsheet.

import { field, formDialog } from "../frame/controls.js";
import { byId, element } from "../frame/dom.js";
import { capital, counted } from "../frame/words.js";
import { enter } from "./entering.js";
import { addressField, sharingSteps } from "./sheet.js";

const PICTURE = /\.(png|jpe?g|webp|svg)$/i;
const LITTER = /^(\.|~\$|thumbs\.db$|desktop\.ini$)/i; // that comes along in a folder
const MOST_SHOWN = 6;

/** @param {File[]} dropped */
export function bringFiles(dropped) {
  const files = dropped.filter((file) => !LITTER.test(file.name));
  if (!files.length) return;
  const tables = files.filter((file) => !PICTURE.test(file.name));
  const pictures = files.length - tables.length;
  const title = titleInput(capital(tables[0]?.name.replace(/\.\w+$/, "").replace(/[-_]+/g, " ") ?? ""));
  const names = tables.slice(0, MOST_SHOWN).map((file) => file.name);
  if (tables.length > MOST_SHOWN) names.push(`${tables.length - MOST_SHOWN} more`);
  if (pictures) names.push(counted(pictures, "picture"));
  const chips = element("p", { class: "row start-chips" }, ...names.map((name) => element("span", { class: "chip" }, name)));
  const asArt = use("Pictures to put on cards", "Each gets a frame, a name and room for text.", true);
  const asCards = use("Finished cards", "They print as they are. Name the back “back”.", false);
  const uses = element("fieldset", { class: "stack start-uses" }, element("legend", {}, "These are"), asArt.label, asCards.label);
  const nodes = [chips, field("The game’s title", title), ...(tables.length ? [] : [uses])];
  formDialog("Make a game of these", nodes, "Make the game", () =>
    enter("start/from_files", { title: title.value, whole: asCards.radio.checked }, { files }),
  );
}

export function bringSheet() {
  const [title, address] = [titleInput(""), addressField()];
  const nodes = [sharingSteps(), address.node, field("The game’s title", title)];
  formDialog("Use a Google Sheet", nodes, "Fetch it", () =>
    enter("start/from_sheet", { title: title.value, address: address.input.value }),
  );
}

/**
 * A title that was already typed on the page wins.
 * @param {string} suggested
 */
function titleInput(suggested) {
  const typed = /** @type {HTMLInputElement} */ (byId("start-title"));
  return element("input", { dir: "auto", maxlength: 100, value: typed.value.trim() || suggested || typed.placeholder });
}

/**
 * @param {string} name
 * @param {string} hint
 * @param {boolean} isUsual
 */
function use(name, hint, isUsual) {
  const radio = element("input", { type: "radio", name: "start-use" });
  radio.checked = isUsual;
  const words = element("span", {}, element("b", {}, name), element("span", { class: "quiet" }, hint));
  return { radio, label: element("label", { class: "tick start-use" }, radio, words) };
}
