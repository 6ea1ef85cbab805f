// Giving up the counts that are being tried, or in the editor keeping them.

import { setAttribute, setText } from "../frame/dom.js";
import { edit, offerUndo } from "../frame/edits.js";
import { allCards, isEditor } from "../frame/state.js";
import { toast } from "../frame/toasts.js";
import { counted } from "../frame/words.js";
import { countOf } from "./counts.js";
import { byId, tried } from "./state.js";

/** @param {"keep" | "reset"} job */
const buttonsTo = (job) => document.querySelectorAll(`#view-preview [data-${job}]`);
const changed = () => allCards().filter((card) => countOf(card) !== card.count);

export function startChanges() {
  for (const button of buttonsTo("reset")) button.addEventListener("click", reset);
  for (const button of buttonsTo("keep")) {
    if (isEditor) button.addEventListener("click", keep);
    else button.remove();
  }
}

function reset() {
  /** @type {HTMLElement} */ (byId("kinds").querySelector('[aria-current="true"]')).focus(); // the button is about to go
  tried.set({ counts: {} });
}

async function keep() {
  const cards = changed();
  if (!cards.length) return;
  if (tried.get().variants.length) return toast("These counts are on top of a variant. Untick it, or use Save as variant.", { level: "error" });
  const done = await edit("grid/set_counts", { counts: Object.fromEntries(cards.map((card) => [card.handle, countOf(card)])) });
  if (!done.ok) return;
  reset();
  offerUndo(`The game now has ${cards.length === 1 ? "that count" : "those counts"}.`);
}

// The other tabs, Print among them, go by the files.
export function remindOfChanges() {
  if (changed().length) toast("The counts that you tried are not in the game, and will not be printed.", { action: ["Keep them", keep], seconds: 12 });
}

export function drawChanges() {
  const { length } = changed();
  byId("changes").hidden = !length;
  setText(byId("changed"), `Trying ${counted(length, "other count")}`);
  for (const button of [...buttonsTo("keep"), ...buttonsTo("reset")]) setAttribute(button, "aria-disabled", !length);
}
