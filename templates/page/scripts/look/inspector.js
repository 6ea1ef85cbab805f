// The panel of the chosen part: its style, its place, and its problems.

/** @import { Box, Details, Face, Part } from "./types.js" */
/** @import { Row } from "./fields.js" */
import { button, field, icon } from "../frame/controls.js";
import { byId, element, keep, keepSame, setAttribute, setOptions, setText, showText } from "../frame/dom.js";
import { levelOf } from "../frame/state.js";
import { capital } from "../frame/words.js";
import { choose, chooseAndFocus, chosenDetails, chosenPart, editLook, idOf, liesIn, remove, toggleHidden, whichCards } from "./chosen.js";
import { contentNode, drawContent } from "./content.js";
import { inPlainWords, problemsOfPart } from "./faults.js";
import { groupsFor, numberField, restyle } from "./fields.js";
import { boxNow, drop, hold } from "./holding.js";
import { signOf } from "./parts.js";

/** @param {(part: Part) => unknown} run */
const onPart = (run) => () => {
  const part = chosenPart();
  return part && run(part);
};

const actions = {
  hide: button("Hide", onPart(toggleHidden), { icon: "eye-slash" }),
  show: button("Show", onPart(toggleHidden), { icon: "eye" }),
  reset: button("Reset", () => editLook("reset"), { icon: "arrow-counter-clockwise" }),
  remove: button("Delete", onPart(remove), { icon: "trash", kind: "danger" }),
};
const lengths = ["From left", "From top", "Width", "Height"].map((label, index) => {
  const control = numberField(label, { unit: "mm", step: 0.5, min: index < 2 ? undefined : 0 }, (value) => place(index, value));
  return { ...control, label };
});
const follows = element("input", { type: "checkbox", onchange: ({ target }) => editLook("follow", { isFollowed: target.checked }) });
const followsTick = element("label", { class: "tick" }, follows, "The parts beside it follow it");
const layer = element("select", { onchange: ({ target }) => editLook("layer", { behind: target.value }) });

/** @type {(index: number, length: number) => void} */
function place(index, length) {
  const part = chosenPart();
  const box = part && boxNow(part);
  if (!part || !box) return;
  hold(part, /** @type {Box} */ (box.map((was, side) => (side === index ? length : was))), index < 2 ? null : [1, 1]);
  drop(true);
}

export function startInspector() {
  byId("look-part-head").append(button("Done with this part", () => choose(null), { icon: "x", iconOnly: true, kind: "plain" }));
  byId("look-actions").append(...Object.values(actions));
  byId("look-styles").before(contentNode);
  byId("look-lengths").append(...lengths.map(({ label, node }) => field(label, node)));
  byId("look-place").append(field("Layer", layer), followsTick);
}

/** @param {Face | undefined} face */
export function drawInspector(face) {
  const [part, details] = [chosenPart(), chosenDetails()];
  byId("look-inspector").hidden = !part;
  byId("look-hint").hidden = Boolean(part);
  if (!face || !part) return;
  keepSame(byId("look-part-sign"), [signOf(part)], icon);
  setText(byId("look-part-name"), part.called);
  actions.hide.hidden = part.isHidden;
  actions.show.hidden = !part.isHidden;
  actions.remove.hidden = !part.isAdded;
  actions.reset.hidden = part.isAdded && !details?.changed.length;
  actions.reset.disabled = !details?.changed.length;
  const pieces = face.parts.filter((other) => other.isPiece && liesIn(other.path, part.path));
  byId("look-pieces").hidden = !pieces.length;
  keepSame(byId("look-pieces").children[1], pieces.map(({ path, called }) => ({ path, called })), ({ path, called }) =>
    button(capital(called.replace(`${part.called}: `, "")), () => chooseAndFocus(path), { icon: "text-t" }),
  );
  const box = boxNow(part);
  byId("look-lengths").hidden = !box || part.isPinned;
  lengths.forEach(({ update }, index) => box && update(+box[index].toFixed(1)));
  drawNotices(face, part, details);
  byId("look-details").inert = !details;
  if (!details) return;
  drawContent(details);
  keep(byId("look-styles"), groupsFor(details), ([heading, rows]) => idOf([...details.path, heading, ...rows.flatMap((row) => row.keys)]), ([heading, rows]) => {
    const made = rows.map(styleRow);
    const update = () => made.forEach((row) => row.update(/** @type {Details} */ (chosenDetails())));
    return { node: element("section", {}, element("h3", {}, heading), ...made.map((row) => row.node)), update };
  });
  followsTick.hidden = details.isFollowed === null;
  follows.checked = Boolean(details.isFollowed);
  const behind = details.mayLieBehind.map(([name, called]) => [name, `Behind ${called}`]).reverse();
  setOptions(layer, [["", part.isAdded ? "In front" : "As designed"], ...behind], details.behind);
}

/** @param {Row} row */
function styleRow({ label, keys, make, isIdle }) {
  const control = make();
  const resetAll = () => Promise.all(keys.map((key) => restyle(key, null)));
  const reset = button(`Reset ${label.toLowerCase()}`, resetAll, { icon: "arrow-counter-clockwise", iconOnly: true, kind: "plain" });
  const node = element("div", { class: "look-row" }, element("span", { "aria-hidden": "true" }, label), control.node, reset);
  /** @param {Details} details */
  function update(details) {
    control.update(details);
    control.node.inert = Boolean(isIdle?.(details.styles));
    setAttribute(node, "data-changed", keys.some((key) => details.changed.includes(key)));
  }
  return { node, update };
}

/**
 * They stand at the panel's foot, so that no control moves when one comes or goes.
 * @param {Face} face
 * @param {Part} part
 * @param {Details | undefined} details
 */
function drawNotices(face, part, details) {
  const problems = problemsOfPart(face, part).map((problem) => [levelOf(problem), inPlainWords(face, problem)]);
  keepSame(byId("look-problems"), problems, ([level, words]) => element("li", { class: `notice ${level}` }, words));
  const size = Number(details?.styles.size);
  const hasShrunk = details?.printedSize && details.changed.includes("size") && details.printedSize < 0.93 * size;
  const remarks = [
    !part.box && !part.isHidden && "It has nothing to show on this card.",
    details?.onlyOn && `You added it only for ${whichCards(details.onlyOn)}.`,
    hasShrunk && `It shrinks to ${details.printedSize} pt here, to fit. Make its box larger to see it at ${size} pt.`,
  ];
  showText(byId("look-remarks"), remarks.filter(Boolean).join(" "));
  keepSame(byId("look-elsewhere"), details?.elsewhere.map(({ heading, called }) => [heading, called]) ?? [], ([heading, called]) => {
    const words = `Also changed for ${whichCards(called)}.`;
    return element("li", { class: "notice row" }, element("span", { class: "spacer" }, words), button("Reset that", () => editLook("reset", { heading })));
  });
}
