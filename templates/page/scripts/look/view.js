// The Look tab: a theme, its colours and fonts, and the parts of a card.

/** @import { Problem, View } from "../frame/types.js" */
/** @import { Data } from "./types.js" */
import { button, segmented } from "../frame/controls.js";
import { byId, setAttribute, showText } from "../frame/dom.js";
import { problemList } from "../frame/problems.js";
import { styleAskedBy } from "../frame/shortcuts.js";
import { chosenCard, go, problemsOn, state } from "../frame/state.js";
import { sync } from "../frame/sync.js";
import { drawCards, startCards } from "./cards.js";
import { aboutFace, aboutPart, choose, chosen, chosenDetails, chosenPart, editLook, idOf, remove, shown } from "./chosen.js";
import { drawColors } from "./colors.js";
import { isOnSide, partWith } from "./faults.js";
import { drawFonts, startFonts } from "./fonts.js";
import { drawInspector, startInspector } from "./inspector.js";
import { chosenRow, drawParts, startParts } from "./parts.js";
import { drawStage, showProblemsOf, startStage } from "./stage.js";
import { drawThemes } from "./themes.js";

const TABS = [["theme", "Theme"], ["colors", "Colours"], ["fonts", "Fonts"], ["part", "Part"]];
const IN_A_CELL = ["no-picture", "coarse-picture", "unknown-color", "near-icon", "no-glyph", "minus-or-bullet", "ambiguous-number"];
const FIXED = { blank: "These cards have no back.", picture: "This side is a finished picture, so it has no parts to change." };
const tabs = segmented("What to change", TABS, (tab) => chosen.set({ tab }));
const addBack = button("Give them the theme's back", () => editLook("add_back"), { kind: "primary" });

let inPanel = "";

/**
 * Once it holds something else. In a narrow window the card stays where it is.
 * @param {string} content
 */
function showTopOfPanel(content) {
  if (content === inPanel) return;
  inPanel = content;
  byId("look-panel").scrollTop = 0;
  byId("view-look").scrollTop = Math.min(byId("view-look").scrollTop, byId("look-tools").offsetHeight);
}

/**
 * The focus goes back to the list.
 * @param {KeyboardEvent} event
 */
function leaveByKey({ key }) {
  const [part, row] = [chosenPart(), chosenRow()];
  if (!part || !["Escape", "Delete", "Backspace"].includes(key)) return;
  const goes = key !== "Escape" && part.isAdded;
  if (key === "Escape") choose(null);
  else remove(part);
  (goes ? row?.closest("li")?.nextElementSibling?.querySelector("button") : row)?.focus({ preventScroll: true });
}

/** @param {KeyboardEvent} event */
function styleByKey(event) {
  const key = styleAskedBy(event);
  const styles = chosenDetails()?.styles;
  if (!key || !styles || !(key in styles)) return;
  event.preventDefault();
  editLook("style", { key, value: !styles[key] });
}

/** @type {View} */
export const view = {
  start() {
    byId("look-tabs").append(tabs.node);
    byId("look-fixed").append(addBack);
    for (const start of [startCards, startStage, startParts, startInspector, startFonts]) start();
    byId("look-selection").addEventListener("keydown", leaveByKey);
    byId("look-selection").addEventListener("keydown", styleByKey);
  },

  needs() {
    const [card, { tab, part, fontRole }] = [chosenCard(), chosen.get()];
    if (!card) return {};
    const hasFaultyPart = problemsOn(card.handle).some((problem) => problem.element);
    return {
      face: ["look/face", aboutFace()],
      part: part && ["look/part", aboutPart()],
      faults: Boolean(card.back) && hasFaultyPart && ["look/faults", { card: card.handle }],
      themes: tab === "theme" && ["look/themes", aboutFace()],
      colors: tab === "colors" && ["look/colors", { card: card.handle }],
      fonts: tab === "fonts" && ["look/fonts", { card: card.handle, role: fontRole }],
    };
  },

  /** @param {Data} data */
  draw({ face, part, faults, themes, colors, fonts }) {
    Object.assign(shown, { face, part, faults, themes });
    const { tab } = chosen.get();
    tabs.update(tab);
    for (const [name] of TABS) byId(`look-${name}-tab`).hidden = name !== tab;
    drawCards(face);
    byId("look-card").hidden = !face;
    if (face) drawStage(face);
    byId("look-fixed").hidden = !face?.fixed;
    showText(/** @type {HTMLElement} */ (byId("look-fixed").firstElementChild), face?.fixed && FIXED[face.fixed].replace("card", face.noun ?? "card"));
    addBack.hidden = face?.fixed !== "blank";
    problemList(byId("look-refused"), state.refused.face ?? []);
    showText(byId("look-none"), (state.refused.colors ?? state.refused.fonts) && !state.refused.face && "These cards are finished pictures, which colours and fonts do not change.");
    drawParts(face);
    drawInspector(face);
    setAttribute(byId("look-body"), "data-listing", tab === "part" && byId("look-inspector").hidden);
    drawThemes(themes);
    drawColors(colors?.colors ?? []);
    drawFonts(fonts);
    showTopOfPanel(tab + idOf(chosen.get().part));
  },

  // Where a part lies is mended here, though the problem's place is the card's row, which the grid claims.
  claims({ code = "", element = "", cards = [], file = "" }) {
    if (file.startsWith("layouts/")) return 2;
    if (!element || !cards.length) return 0;
    return IN_A_CELL.includes(code) && !element.startsWith("my_") ? 1 : 3;
  },

  /** @param {Problem} problem */
  async reveal(problem) {
    const side = isOnSide(problem, "front", shown.faults) ? "front" : "back";
    if (problem.cards?.length && side !== state.place.side) {
      go({ side });
      await sync();
    }
    const part = shown.face && partWith(shown.face, problem);
    if (!part) return;
    choose(part.path);
    await sync(); // its panel is then whole
    showProblemsOf(part.path);
    byId("look-selection").focus({ preventScroll: true });
  },
};
