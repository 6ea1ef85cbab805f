// A deck's name, shape, size and back, beside one of its cards. Each change is saved as it is made.

/** @import { Settings } from "./types.js" */
import { button, dialog, field, segmented, textInput } from "../frame/controls.js";
import { element, setAttribute, setOptions, setValue, setVariables } from "../frame/dom.js";
import { edit, offerUndo } from "../frame/edits.js";
import { makePicture } from "../frame/picture.js";
import { cardBy, go, redraw, state } from "../frame/state.js";
import { deckTitle } from "../frame/words.js";
import { KINDS } from "./deck_dialogs.js";
import { currentHandle } from "./live_card.js";
import { pickPicture } from "./pickers.js";
import { address, store } from "./store.js";
import { isFile } from "./uses.js";

const [OWN, PICK] = ["\nown", "\npick"]; // no size or back is called so
/** @type {((settings: Settings) => void) | null} */
let drawOpen = null;

export const drawDeckSettings = () => store.table?.settings && drawOpen?.(store.table.settings);

/** @param {number} length */
const rounded = (length) => Math.round(length * 10) / 10;
/** @param {Settings} settings */
function kindOf({ shape, standee, pieces }) {
  if (standee) return "standee";
  return shape === "circle" || shape === "hexagon" ? shape : pieces ? "square" : "cards";
}

/** @param {Record<string, string>} settings */
const set = (settings) => edit("grid/set_deck", { deck: address().deck, settings });

/** @param {Settings} settings */
function backsFor({ back, usualBack, themed }) {
  const offered = [
    ...(usualBack === "front" ? [["", "The same as the front"]] : []),
    ...(themed ? [[usualBack === "theme" ? "" : "theme/back", "The theme's"]] : []),
    ["none", "None"],
    [PICK, "A picture of mine…"],
  ];
  const isOffered = !back || offered.some(([value]) => value === back);
  return isOffered ? offered : [[back, isFile(back) ? back : "Its own design"], ...offered];
}

export async function editDeck() {
  const name = textInput(deckTitle(address().deck), { onchange: rename });
  const kind = element("select", { onchange: setKind, autofocus: "" });
  const size = element("select", { onchange: setSize });
  const [width, height] = [0, 1].map(() => element("input", { type: "number", min: 5, max: 2000, step: "any", onchange: setMeasures }));
  const [widthField, heightField] = [field("Width (mm)", width), field("Height (mm)", height)];
  const turning = segmented("Which way up", [["portrait", "Upright"], ["landscape", "Sideways"]], (orientation) => set({ orientation }));
  const back = element("select", { onchange: setBack });
  const numbered = element("input", { type: "checkbox" });
  numbered.addEventListener("change", () => set({ numbered: numbered.checked ? "true" : "" }));
  const numbering = element("label", { class: "tick" }, numbered, "Number the cards, as in 7/54");
  const [front, rear] = [makePicture(), makePicture()];
  const faces = element("div", { class: "stage grid-sample" }, front.node, rear.node);
  const sizeField = field("Size", size);
  const measures = element("div", { class: "grid-pair" }, widthField, heightField);
  const form = element("div", { class: "form" }, field("Name", name), field("Shape", kind), sizeField, measures, turning.node, field("Back", back), numbering);
  const remove = button("Delete deck", deleteDeck, { icon: "trash", kind: "plain danger" });
  const actions = [remove, element("span", { class: "spacer" }), button("Done", () => shown.close(), { kind: "primary" })];
  const shown = dialog("Deck", [form, faces], { actions, class: "grid-deck" });
  let wantsOwnSize = false;

  drawOpen = (settings) => {
    const [shape, [across, down], sizes] = [kindOf(settings), settings.measures, store.table?.sizes ?? []];
    const preset = sizes.find(([preset]) => preset === (settings.size || "poker").toLowerCase().replace(/[ _]/g, "-"))?.[0];
    const hasOneMeasure = shape === "circle" || shape === "hexagon";
    const card = cardBy(currentHandle() ?? "") ?? state.game?.decks.find((deck) => deck.name === address().deck)?.cards[0];
    setAttribute(faces, "data-card", card?.handle ?? "");
    setVariables(faces, { aspect: across / down });
    front.update(card?.front, "A front");
    rear.update(card?.back, "Its back", card?.front);
    remove.disabled = (store.table?.decks.length ?? 0) < 2;
    if (state.saving) return;
    setOptions(kind, KINDS.map(([value, words]) => [value, words]), shape);
    const presets = sizes.map(([preset, w, h]) => [preset, `${deckTitle(preset).replace(/^Us\b|\bus$/, "US")}, ${rounded(w)} × ${rounded(h)} mm`]);
    setOptions(size, [...presets, [OWN, "Another size…"]], wantsOwnSize ? OWN : (preset ?? OWN));
    sizeField.hidden = shape !== "cards";
    measures.hidden = shape === "cards" && size.value !== OWN;
    heightField.hidden = hasOneMeasure;
    /** @type {Text} */ (widthField.firstChild).data = { circle: "Diameter (mm)", hexagon: "From side to side (mm)" }[shape] ?? "Width (mm)";
    setValue(width, rounded(hasOneMeasure ? Math.min(across, down) : across));
    setValue(height, rounded(down));
    turning.node.hidden = across === down || shape === "standee";
    turning.update(across > down ? "landscape" : "portrait");
    setOptions(back, backsFor(settings), settings.back || (settings.usualBack === "none" ? "none" : ""));
    numbering.hidden = !settings.themed || settings.pieces;
    numbered.checked = settings.numbered;
  };

  async function rename() {
    const { ok, answer } = await edit("grid/rename_deck", { deck: address().deck, name: name.value });
    if (ok) go({ deck: answer.deck });
    else name.value = deckTitle(address().deck);
  }

  function setKind() {
    wantsOwnSize = false;
    set({ shape: "", standee: "", base: "", corner_radius: "", orientation: "", size: "poker", pieces: "false", ...KINDS[kind.selectedIndex][2] });
  }

  function setSize() {
    wantsOwnSize = size.value === OWN;
    if (wantsOwnSize) redraw();
    else set({ size: size.value });
  }

  function setMeasures() {
    if (!width.reportValidity() || !height.reportValidity() || !width.value || !height.value) return;
    set(heightField.hidden ? { size: `${width.value}mm` } : { size: `${width.value}x${height.value}mm`, orientation: "" });
  }

  async function setBack() {
    const chosen = back.value === PICK ? await pickPicture() : back.value;
    if (chosen === null) redraw();
    else set({ back: chosen });
  }

  async function deleteDeck() {
    const { deck } = address();
    shown.close();
    if ((await edit("grid/delete_deck", { deck })).ok) offerUndo(`${deckTitle(deck)} deleted`, "step");
  }

  redraw();
  await shown.closed;
  drawOpen = null;
}
