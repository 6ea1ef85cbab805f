// The list of a face's parts, and the buttons that add one.

/** @import { Face, Part } from "./types.js" */
import { button, icon, menuButton } from "../frame/controls.js";
import { byId, element, keep, setAttribute, setLabel, setText } from "../frame/dom.js";
import { worstOf } from "../frame/state.js";
import { capital } from "../frame/words.js";
import { pickIcon, pickPicture } from "../grid/pickers.js";
import { chooseAndFocus, chosenPart, editLook, idOf, liesIn, shown, toggleHidden } from "./chosen.js";
import { problemsOfPart } from "./faults.js";
import { typeOnceShown } from "./content.js";
import { hover } from "./stage.js";

/** @type {Record<string, string>} */
const SIGNS = { text: "text-t", fields: "text-t", shape: "square", image: "image", icon: "star", pattern: "dots-nine", elements: "folder-simple", card: "cards" };
const SHAPES = [["rectangle", "Rectangle", "square"], ["circle", "Circle", "circle"], ["star", "Star", "star"], ["polygon", "Hexagon", "hexagon"], ["line", "Line", "minus"]];

/** @param {Part} part */
export function signOf({ kind, isGroup, path }) {
  if (path.at(-1) === "picture") return SIGNS.image;
  return kind === "elements" && !isGroup ? SIGNS.shape : (SIGNS[kind] ?? "sparkle");
}

/**
 * @param {string} what
 * @param {string | null} content
 */
async function add(what, content) {
  if (!content) return;
  const done = await editLook("add", { what, content });
  if (!done.ok) return;
  if (what === "text") typeOnceShown(done.answer.path);
  chooseAndFocus(done.answer.path);
}

export function startParts() {
  const columns = () => (shown.face?.columns ?? []).map(([key, header]) => ({ label: capital(header), run: () => add("column", key) }));
  const shapes = () => SHAPES.map(([shape, label, sign]) => ({ label, icon: sign, run: () => add("shape", shape) }));
  byId("look-add").append(
    button("Text", () => add("text", "Your words"), { icon: "text-t" }),
    menuButton("From a column", columns, { icon: "table" }),
    button("Picture", async () => add("image", await pickPicture()), { icon: "image" }),
    button("Icon", async () => add("icon", await pickIcon()), { icon: "star" }),
    menuButton("Shape", shapes, { icon: "hexagon" }),
  );
  byId("look-list").addEventListener("keydown", (event) => {
    const row = /** @type {Element} */ (event.target).closest("li");
    const next = { ArrowDown: row?.nextElementSibling, ArrowUp: row?.previousElementSibling }[event.key];
    if (next === undefined) return;
    event.preventDefault();
    next?.querySelector("button")?.focus();
  });
}

export const chosenRow = () => /** @type {HTMLElement | null} */ (byId("look-list").querySelector('[aria-pressed="true"]'));

/**
 * The uppermost first, and each group above its parts.
 * @param {Part[]} parts
 * @returns {Part[]}
 */
function fromTheTop(parts) {
  const outermost = parts.filter(({ path }) => !parts.some((other) => liesIn(path, other.path))).reverse();
  return outermost.flatMap((part) => [part, ...fromTheTop(parts.filter(({ path }) => liesIn(path, part.path)))]);
}

/** @param {Face | undefined} face */
export function drawParts(face) {
  for (const node of byId("look-add").querySelectorAll("button")) node.disabled = !face || Boolean(face.fixed);
  keep(byId("look-list"), face ? fromTheTop(face.parts) : [], (part) => idOf(part.path) + part.kind, row);
}

/** @param {Part} first */
function row(first) {
  let part = first;
  const [name, mark] = [element("span"), element("span", { class: "look-mark", role: "img" })];
  const onclick = () => chooseAndFocus(part.path);
  const pointing = { onpointerenter: () => hover(part), onpointerleave: () => hover(undefined), onfocus: () => hover(part), onblur: () => hover(undefined) };
  const pick = element("button", { type: "button", class: "plain", onclick, ...pointing }, icon(signOf(part)), name, mark);
  const eye = button("Hide", () => void toggleHidden(part), { icon: "eye", iconOnly: true, kind: "plain" });
  const node = element("li", {}, pick, eye);
  node.style.setProperty("--depth", String(shown.face?.parts.filter((other) => liesIn(part.path, other.path)).length));

  /** @param {Part} now */
  function update(now) {
    if (now.isHidden !== part.isHidden || !node.dataset.state) eye.replaceChildren(icon(now.isHidden ? "eye-slash" : "eye"));
    part = now;
    const level = shown.face && worstOf(problemsOfPart(shown.face, part));
    setText(name, part.called);
    setAttribute(node, "data-state", part.isHidden ? "hidden" : part.box ? "shown" : "absent");
    setAttribute(pick, "aria-pressed", part === chosenPart());
    setLabel(eye, `${part.isHidden ? "Show" : "Hide"} ${part.called}`);
    setLabel(mark, level ? "has a problem" : "changed");
    mark.hidden = !level && (!part.isChanged || part.isAdded);
    setAttribute(mark, "data-level", level ?? "");
  }

  return { node, update };
}
