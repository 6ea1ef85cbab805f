// Giving pictures and icons to cards: one to a row, or many at once by their names.

/** @import { Spot } from "./types.js" */
import { confirmed, pickFiles, toast } from "../frame/controls.js";
import { counted } from "../frame/words.js";
import { PICTURE_FILES, pickIcon, pickPicture } from "./pickers.js";
import { chosenRows, cursor, select, shownRow } from "./selection.js";
import { columnFor, nameAt, save, store, thing } from "./store.js";
import { PICTURE_ROLES, isFile } from "./uses.js";

/**
 * That of the column, if it holds pictures. Otherwise the card's window, unless the cards are finished pictures.
 * @param {number} column
 */
export function pictureRole(column) {
  const use = store.columns[column]?.use;
  return PICTURE_ROLES.includes(use) ? use : columnFor("front") && !columnFor("image") ? "front" : "image";
}

const targetRows = () => (chosenRows().length ? chosenRows() : [shownRow()]);

/**
 * @param {string} name
 * @param {string} [role]
 * @param {number[]} [rows]
 */
export const givePicture = (name, role = pictureRole(cursor().column), rows = targetRows()) => save("give_picture", { rows, role, name });

/** @param {string} [role] */
export async function choosePicture(role = pictureRole(cursor().column)) {
  const rows = targetRows();
  // A new picture is stored and given in one edit, so that one undo takes back both.
  const name = await pickPicture(async (file) => ((await save("give_picture", { rows, role }, { files: [file] })).ok ? "" : null));
  if (name) await givePicture(name, role, rows);
}

export async function chooseIcon() {
  const rows = targetRows();
  const name = await pickIcon(nameAt(rows[0]));
  if (name) await givePicture(name, "image", rows);
}

export const addPictures = async () => takePictures(await pickFiles({ accept: PICTURE_FILES, multiple: true }), null);

/**
 * @param {File[]} given
 * @param {Spot | null} spot Where they were dropped.
 */
export async function takePictures(given, spot) {
  const files = given.filter((file) => isFile(file.name));
  const others = given.filter((file) => !files.includes(file));
  if (others.length) toast(`Passed over ${namesOf(others.map((file) => file.name))}. A picture must be a PNG, JPEG, WebP or SVG file.`, { level: "error" });
  if (!files.length) return;
  const role = pictureRole(spot?.column ?? -1);
  if (files.length === 1 && spot && store.rows[spot.row] && store.table?.kind !== "folder") {
    select(spot);
    return void (await save("give_picture", { rows: [spot.row], role }, { files }));
  }
  const matched = await save("match_pictures", { role }, { files });
  if (!matched.ok) return;
  const rest = files.filter((file) => matched.answer.left_over.includes(file.name));
  const found = files.length - rest.length;
  if (found) toast(store.table?.kind === "folder" ? `${counted(found, "picture")} added` : `${counted(found, "picture")} matched to cards by name`);
  const isWanted = rest.length > 0 && (await wantsNewCards(rest.map((file) => file.name)));
  const { rows = [] } = (isWanted ? await save("match_pictures", { role, add: true }, { files: rest }) : matched).answer ?? {};
  if (rows.length) select({ row: rows[0], column: cursor().column });
}

/** @param {string[]} names Of the pictures that no card is named after. */
function wantsNewCards(names) {
  const them = names.length > 1 ? "them" : "it";
  const words = `No card is named after ${namesOf(names)}. To give ${them} to cards that you have, choose a row and press Picture.`;
  const title = `Make new ${thing()}s of ${names.length > 1 ? "these pictures" : "this picture"}?`;
  return confirmed(title, words, `Add ${counted(names.length, thing())}`, `Just keep ${them}`);
}

/** @param {string[]} names */
const namesOf = (names) => new Intl.ListFormat("en-GB").format(names.length > 5 ? [...names.slice(0, 4), `${names.length - 4} more`] : names);
