// Ticking the game's variants, and "Save as variant".

/** @import { SavedVariant } from "./types.js" */
import { button, field } from "../frame/buttons.js";
import { dialog } from "../frame/dialogs.js";
import { byId, element, keep, setText, showText } from "../frame/dom.js";
import { answerOf, edit } from "../frame/edits.js";
import { formDialog } from "../frame/forms.js";
import { ask } from "../frame/server.js";
import { isEditor } from "../frame/state.js";
import { sync } from "../frame/sync.js";
import { toast } from "../frame/toasts.js";
import { choices } from "./counts.js";
import { answers, tried } from "./state.js";

export function startVariants() {
  byId("save").addEventListener("click", askName);
}

async function askName() {
  const name = element("input", { required: "", maxlength: 48, placeholder: "more-wilds", autocomplete: "off" });
  const about = element("p", { class: "quiet" }, "The counts that you are trying go into a small new file. The game's own counts stay as they are.");
  const saved = await formDialog("Save as variant", [about, field("Name", name)], "Save", () => save(name.value)).answer;
  if (!saved) return;
  if (isEditor) toast(`Saved as ${saved.name}. Tick it under Variants to use it.`, { seconds: 8 });
  else showCommand(saved);
}

/**
 * @param {string} name
 * @returns {Promise<SavedVariant>}
 */
function save(name) {
  const sent = { choices: choices(), name };
  if (!isEditor) return ask("preview/save_variant", sent).finally(sync);
  return edit("preview/add_variant", sent, { quiet: true }).then(answerOf);
}

/** @param {SavedVariant} saved */
function showCommand({ file, command, needs }) {
  const text = element("textarea", { id: "command", rows: 2, readonly: "" }, command);
  const copy = button("Copy", async () => {
    text.select();
    setText(copy, await navigator.clipboard.writeText(command).then(() => "Copied", () => "Selected"));
  });
  const onTop = needs.length ? ` It holds only counts, and goes on top of ${needs.join(" and ")}, so the command names them all.` : "";
  const where = element("p", {}, "It is ", element("code", {}, file), `, and is now under Variants.${onTop}`);
  dialog("Saved", [where, field("To print it, run this in the folder where you started the preview", text)], { actions: [copy] });
}

export function drawVariants() {
  const { offered = [], given = [] } = answers().variants ?? {};
  showText(byId("given"), given.length && `Started with ${given.join(" ")}`);
  drawVariantList(byId("variant-list"), offered);
}

/**
 * @param {HTMLElement} list
 * @param {{name: string, about: string}[]} offered
 */
export function drawVariantList(list, offered) {
  keep(list, offered, (variant) => variant.name, ({ name }) => {
    const others = () => tried.get().variants.filter((other) => other !== name);
    /** @type {() => void} */
    const onchange = () => tried.set({ variants: box.checked ? [...others(), name] : others() });
    const box = element("input", { type: "checkbox", onchange });
    const about = element("span", { class: "quiet", dir: "auto" });
    /** @param {{about: string}} variant */
    const update = (variant) => {
      box.checked = tried.get().variants.includes(name);
      setText(about, variant.about);
    };
    const words = element("span", {}, element("b", {}, name.replace(/\.yaml$/, "")), " ", about);
    return { node: element("label", { class: "tick" }, box, words), update };
  });
}
