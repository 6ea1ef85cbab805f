// The controls for a part's style. Each has a node, and is updated from the part's details.

/** @import { Details } from "./types.js" */
import { between } from "../frame/basics.js";
import { button, segmented } from "../frame/controls.js";
import { element, setAttribute, setText } from "../frame/dom.js";
import { state } from "../frame/state.js";
import { chosenDetails, editLook } from "./chosen.js";
import { colorButton, roleName } from "./color_picker.js";
import { fontName, pickFont } from "./fonts.js";

/** @typedef {{node: HTMLElement, update: (details: Details) => void}} Control */
/** @typedef {{label: string, keys: string[], make: () => Control, isIdle?: (styles: Details["styles"]) => boolean}} Row */

/** @type {(key: string, value: unknown, isNudge?: boolean) => Promise<unknown>} */
export const restyle = (key, value, isNudge = false) => editLook("style", { key, value, isNudge });

/**
 * @param {string} label
 * @param {{unit: string, step: number, min?: number, max?: number}} range
 * @param {(value: number) => unknown} onchange
 */
export function numberField(label, { unit, step, min, max }, onchange) {
  let isTyping = false;
  /** @param {number} value */
  const inRange = (value) => between(value, min ?? -Infinity, max ?? Infinity);
  const changed = () => {
    isTyping = false;
    const value = inRange(input.valueAsNumber);
    if (Number.isFinite(value)) onchange(value);
  };
  const input = element("input", { type: "number", step: "any", min, max, "aria-label": `${label}, ${unit}`, "data-undo": "game" });
  input.addEventListener("input", () => (isTyping = true));
  input.addEventListener("change", changed);
  input.addEventListener("blur", () => (isTyping = false));
  /** @param {number} direction */
  const nudge = (direction) => {
    input.value = String(+inRange((input.valueAsNumber || 0) + direction * step).toFixed(2));
    changed();
  };
  input.addEventListener("keydown", (event) => {
    if (event.key !== "ArrowUp" && event.key !== "ArrowDown") return;
    event.preventDefault();
    nudge(event.key === "ArrowUp" ? 1 : -1);
  });
  /** @param {number} value */
  const update = (value) => isTyping || state.saving || (input.value = String(+value.toFixed(2)));
  return { node: element("span", { class: "look-number" }, input, element("span", { "aria-hidden": "true" }, unit)), nudge, update };
}

/** @type {(key: string, label: string, range: Parameters<typeof numberField>[1]) => Row} */
function stepped(key, label, range) {
  function make() {
    const { node, nudge, update } = numberField(label, range, (value) => restyle(key, value, true));
    const [less, more] = [["Less", "minus"], ["More", "plus"]].map(([words, icon], index) => button(`${label}: ${words.toLowerCase()}`, () => nudge(index ? 1 : -1), { icon, iconOnly: true }));
    return { node: element("div", { class: "look-stepped" }, less, node, more), update: (/** @type {Details} */ { styles }) => update(Number(styles[key])) };
  }
  return { label, keys: [key], make };
}

/** @type {(key: string, label: string, mayBeNone?: boolean) => Row} */
function colored(key, label, mayBeNone = false) {
  function make() {
    const { node, update } = colorButton(label, (color) => restyle(key, color));
    return { node, update: (/** @type {Details} */ { styles, roles }) => update(String(styles[key]), { ...roles, ...(mayBeNone && { none: "none" }) }) };
  }
  return { label, keys: [key], make };
}

/** @type {(key: string, label: string, choices: string[][]) => Row} */
function chosenFrom(key, label, choices) {
  function make() {
    const { node, update } = segmented(label, choices, (value) => restyle(key, value));
    return { node, update: (/** @type {Details} */ { styles }) => update(String(styles[key])) };
  }
  return { label, keys: [key], make };
}

// A design's other names for its colours, such as "berry", mean nothing to whoever uses it.
const TELLING_ROLES = /^(main|brand|ink|paper|(stat_)?(attack|health|defense|speed))$/;
const EMPHASES = [["bold", "Bold", "text-bolder"], ["italic", "Italic", "text-italic"], ["uppercase", "Capitals", "text-aa"]];

/** @returns {Control} */
function emphases() {
  const toggles = EMPHASES.map(([key, words, icon]) => {
    const node = button(words, () => restyle(key, node.getAttribute("aria-pressed") !== "true"), { icon, iconOnly: true });
    return node;
  });
  const node = element("div", { class: "segmented", role: "group", "aria-label": "Style" }, ...toggles);
  return { node, update: ({ styles }) => toggles.forEach((toggle, index) => setAttribute(toggle, "aria-pressed", styles[EMPHASES[index][0]])) };
}

/** @returns {Control} */
function font() {
  let now = "";
  const node = button("", async () => {
    const name = await pickFont(now, Boolean(chosenDetails()?.isHeavy));
    if (name) await restyle("font", name);
  });
  node.classList.add("look-font");
  /** @param {Details} details */
  function update({ styles }) {
    now = String(styles.font);
    setText(node.children[0], fontName(now));
    setAttribute(node, "aria-label", `Font: ${fontName(now)}`);
  }
  return { node, update };
}

/** @type {Record<string, Row[]>} */
const GROUPS = {
  Text: [
    { label: "Font", keys: ["font"], make: font },
    stepped("size", "Size", { unit: "pt", step: 1, min: 3, max: 300 }),
    { label: "Style", keys: EMPHASES.map(([key]) => key), make: emphases },
    chosenFrom("align", "Align", [["left", "Left", "text-align-left"], ["center", "Centre", "text-align-center"], ["right", "Right", "text-align-right"]]),
    chosenFrom("valign", "Up or down", [["top", "Top", "align-top"], ["middle", "Middle", "align-center-vertical"], ["bottom", "Bottom", "align-bottom"]]),
    colored("color", "Colour"),
    colored("outline", "Outline", true),
  ],
  Box: [
    chosenFrom("fit", "Picture", [["contain", "Whole"], ["cover", "Fill the box"]]),
    colored("fill", "Fill", true),
    colored("stroke", "Border", true),
    { ...stepped("stroke_width", "Thickness", { unit: "mm", step: 0.1, min: 0, max: 20 }), isIdle: ({ stroke }) => stroke === "none" },
    { ...stepped("radius", "Corners", { unit: "mm", step: 0.5, min: 0, max: 100 }), isIdle: ({ stroke, fill }) => stroke === "none" && fill === "none" },
  ],
  Effects: [stepped("rotate", "Turn", { unit: "°", step: 5, min: -360, max: 360 }), stepped("opacity", "Opacity", { unit: "%", step: 10, min: 0, max: 100 })],
};

/**
 * The rows that suit a part, under their headings.
 * @param {Details} details
 * @returns {[heading: string, rows: Row[]][]}
 */
export function groupsFor({ styles }) {
  const used = Object.keys(styles).flatMap((key) => key.match(/^palette\.(.*)/)?.[1] ?? []);
  const [known, others] = [true, false].map((isKnown) => used.filter((role) => TELLING_ROLES.test(role) === isKnown));
  const roles = [
    ...known.map((role) => colored(`palette.${role}`, roleName(role.replace("stat_", "")))),
    ...others.map((role, index) => colored(`palette.${role}`, used.length > 1 ? `Colour ${known.length + index + 1}` : "Colour")),
  ];
  const groups = Object.entries({ Colours: roles, ...GROUPS }).map(([heading, rows]) => {
    const called = "font" in styles ? heading : ({ Text: "Colour", Box: "Shape" }[heading] ?? heading);
    return /** @type {[string, Row[]]} */ ([called, rows.filter(({ keys }) => keys[0] in styles)]);
  });
  return groups.filter(([, rows]) => rows.length);
}
