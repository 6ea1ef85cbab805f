// Fonts, shown as samples: for the whole game, and for one part.

/** @import { Picture } from "../frame/types.js" */
/** @import { Fonts } from "./types.js" */
import { button, dialog, pickFiles, segmented } from "../frame/controls.js";
import { byId, element, keep, setAttribute } from "../frame/dom.js";
import { makePicture } from "../frame/picture.js";
import { ask } from "../frame/server.js";
import { capital } from "../frame/words.js";
import { aboutFace, chosen, editLook } from "./chosen.js";

/** @typedef {{name: string, called: string, picture: Picture}} Sample */

const ROLES = [["display", "Headings", "Heading font"], ["body", "Text", "Text font"], ["heavy", "Numbers", "Number font"]];
const roles = segmented("Font for", ROLES.map((role) => role.slice(0, 2)), (fontRole) => chosen.set({ fontRole }));

/** @param {string} name */
const familyOf = (name) => name.replace(/ bold$/, "");

/** @param {string} name */
export const fontName = (name) => ROLES.find(([role]) => role === name)?.[2] ?? capital(familyOf(name).replace(/\.\w+$/, ""));

export function startFonts() {
  byId("look-fonts").before(roles.node);
  byId("look-fonts").after(button("Use a font file…", addFont, { icon: "upload-simple" }));
}

async function addFont() {
  const files = await pickFiles({ accept: ".ttf,.otf,.ttc" });
  if (files.length) await editLook("font", { role: chosen.get().fontRole }, { files });
}

/** @param {Fonts | undefined} fonts */
export function drawFonts(fonts) {
  roles.update(chosen.get().fontRole);
  if (!fonts?.usual) return;
  const samples = [{ name: "", called: "As designed", picture: fonts.usual }, ...fonts.fonts];
  drawSamples(byId("look-fonts"), samples, fonts.chosen, (name) => editLook("font", { role: chosen.get().fontRole, name }));
}

/**
 * @param {string} now
 * @param {boolean} isHeavy Whether that font is a thick one.
 * @returns {Promise<string | null>}
 */
export async function pickFont(now, isHeavy) {
  /** @type {Fonts} */
  const fonts = await ask("look/fonts", { ...aboutFace(), isHeavy });
  const shared = ROLES.map(([name, , called]) => ({ name, called, picture: fonts.roles[name] }));
  const list = element("div", { class: "look-samples" });
  /** @type {string | null} */
  let picked = null;
  drawSamples(list, [...shared, ...fonts.fonts], now, (name) => {
    picked = name;
    asking.close();
  });
  const asking = dialog("Choose a font", [list], { class: "look-fonts" });
  /** @type {HTMLElement | null} */ (list.querySelector('[aria-pressed="true"]'))?.focus();
  await asking.closed;
  return picked;
}

/**
 * @param {HTMLElement} list
 * @param {Sample[]} samples
 * @param {string} now
 * @param {(name: string) => unknown} pick
 */
function drawSamples(list, samples, now, pick) {
  const marked = samples.map((sample) => ({ ...sample, isChosen: familyOf(sample.name) === familyOf(now) }));
  keep(list, marked, (sample) => sample.name, ({ name, called }) => {
    const picture = makePicture();
    const node = element("button", { type: "button", class: "choice", onclick: () => pick(name) }, picture.node, element("small", {}, called));
    return {
      node,
      update(sample) {
        picture.update(sample.picture, "");
        setAttribute(node, "aria-pressed", sample.isChosen);
      },
    };
  });
}
