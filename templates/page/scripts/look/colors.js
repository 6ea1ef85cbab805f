// The colours of the whole game.

/** @import { Color } from "./types.js" */
import { button } from "../frame/controls.js";
import { byId, element, keep, setAttribute } from "../frame/dom.js";
import { capital, deckTitle } from "../frame/words.js";
import { editLook } from "./chosen.js";
import { colorButton, roleName } from "./color_picker.js";

/** @param {Color[]} colors */
export function drawColors(colors) {
  for (const group of ["theme", "kind", "deck", "more"]) {
    const own = colors.filter((color) => color.group === group);
    byId(`look-colors-${group}`).hidden = !own.length;
    keep(/** @type {Element} */ (byId(`look-colors-${group}`).querySelector(".stack")), own, (color) => color.role, row);
  }
}

/** @param {Color} first */
function row({ role, group }) {
  const label = group === "kind" ? capital(role) : group === "deck" ? deckTitle(role) : roleName(role);
  const picker = colorButton(label, (color) => editLook("color", { role, group, color }));
  const reset = button(`Reset ${label}`, () => editLook("color", { role, group }), { icon: "arrow-counter-clockwise", iconOnly: true, kind: "plain" });
  const node = element("div", { class: "look-row" }, element("span", { "aria-hidden": "true", dir: "auto" }, label), picker.node, reset);
  /** @param {Color} color */
  function update({ color, canReset }) {
    picker.update(color);
    setAttribute(node, "data-changed", canReset);
  }
  return { node, update };
}
