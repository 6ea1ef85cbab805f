// Ticking the game's own variants, and "Save as variant".

/** @import { Problem, SavedVariant } from "./types.js" */
import { byId, element, keep, openDialog, setText, showText } from "./dom.js";
import { drawProblems } from "./problems.js";
import { ask, problemsOf } from "./server.js";
import { choose, currentGame, state } from "./state.js";

export function startVariants() {
  byId("save").addEventListener("click", () => {
    showSaved(null, []);
    openDialog("saving");
  });
  byId("save-form").addEventListener("submit", async (event) => {
    event.preventDefault();
    try {
      showSaved(await ask("/variant", { ...state.choices, name: byId("variant-name").value }), []);
      byId("copy").focus();
    } catch (error) {
      showSaved(null, problemsOf(error));
    }
  });
  byId("copy").addEventListener("click", async () => {
    byId("command").select();
    const copying = navigator.clipboard.writeText(byId("command").value);
    setText(byId("copy"), await copying.then(() => "Copied", () => "Selected"));
  });
}

/**
 * @param {SavedVariant | null} saved
 * @param {Problem[]} errors
 */
function showSaved(saved, errors) {
  byId("save-form").hidden = Boolean(saved);
  byId("saved").hidden = !saved;
  drawProblems(byId("save-errors"), errors);
  if (!saved) return;
  const needs = `It holds only counts, and goes on top of ${saved.needs.join(" and ")}, so the command names them all.`;
  setText(byId("saved-file"), saved.file);
  showText(byId("saved-needs"), saved.needs.length && needs);
  setText(byId("copy"), "Copy");
  byId("command").value = saved.command;
  byId("variant-name").value = "";
}

export function drawVariants() {
  const { variants, given } = currentGame();
  byId("variants").hidden = !variants.length && !given.length;
  showText(byId("given"), given.length && `Started with ${given.join(" ")}`);
  keep(byId("variant-list"), variants, (variant) => variant.name, ({ name }) => {
    const others = () => state.choices.variants.filter((other) => other !== name);
    const onchange = () => choose({ variants: box.checked ? [...others(), name] : others() });
    const box = element("input", { type: "checkbox", onchange });
    const about = element("span", { class: "quiet", dir: "auto" });
    /** @param {{about: string}} variant */
    const update = (variant) => {
      box.checked = state.choices.variants.includes(name);
      setText(about, variant.about);
    };
    return { node: element("label", { class: "tick" }, box, element("span", {}, element("b", {}, name), " ", about)), update };
  });
}
