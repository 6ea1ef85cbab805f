// The Preview's own tabs, and the ways of looking.

import { element, keep, setAttribute, setOptions, setValue } from "../frame/dom.js";
import { redraw } from "../frame/state.js";
import { capital, fieldName } from "../frame/words.js";
import { grouping, groupings } from "./groups.js";
import { answers, byId, kinds, looking, narrow, shownKind, showsPages, tried } from "./state.js";

/** @type {Record<string, string>} */
const TITLES = { cards: "All cards", rules: "Rulebook", guide: "How to print", figures: "Odds" };
const PLAIN_CONTROLS = /** @type {const} */ (["find", "side", "vision", "scale"]);

export function startTools() {
  for (const name of /** @type {const} */ ([...PLAIN_CONTROLS, "grouping"])) {
    byId(name).addEventListener("input", () => looking.set({ [name]: byId(name).value }));
  }
  byId("guides").addEventListener("change", () => looking.set({ guides: byId("guides").checked }));
  byId("lang").addEventListener("change", () => tried.set({ lang: byId("lang").value }));
  for (const id of ["skip", "glance"]) {
    byId(id).addEventListener("click", () => {
      if (narrow.matches) turnTo("figures");
      byId("figures").focus({ preventScroll: true });
    });
  }
  narrow.addEventListener("change", redraw);
}

/** @param {string} kind */
const turnTo = (kind) => looking.set({ kind });

export function drawTools() {
  const [root, looks] = [byId("view-preview"), looking.get()];
  keep(byId("kinds"), kinds(), String, (kind) => {
    const node = element("button", { onclick: () => turnTo(kind) }, TITLES[kind] ?? capital(kind));
    return { node, update: () => setAttribute(node, "aria-current", kind === shownKind()) };
  });
  for (const name of PLAIN_CONTROLS) setValue(byId(name), looks[name]);
  const fields = groupings().map((field) => [field, capital(fieldName(field))]);
  setOptions(byId("grouping"), [...fields, ["", "Nothing"]], grouping());
  const { offered = [], given = "" } = answers().languages ?? {};
  byId("lang-label").hidden = offered.length < 2;
  setOptions(byId("lang"), offered, tried.get().lang ?? given);
  byId("guides").checked = looks.guides;
  byId("legend").hidden = !looks.guides;
  for (const id of ["decks", "closeup"]) byId(id).classList.toggle("guides", looks.guides);
  setAttribute(root, "data-showing", showsPages() ? "pages" : shownKind());
  setAttribute(root, "data-vision", looks.vision);
  root.style.setProperty("--scale", `${looks.scale}px`);
}
