// The title, the tabs and the ways of looking.

import { byId, element, keep, setAttribute, setOptions, setText, setValue } from "./dom.js";
import { grouping, groupings } from "./groups.js";
import { adjust, currentGame, showsPages, state } from "./state.js";
import { capital, fieldName } from "./words.js";

/** @type {Record<string, string>} */
const TABS = { rules: "Rulebook", guide: "How to print", figures: "Odds" };
const PLAIN_CONTROLS = /** @type {const} */ (["find", "side", "vision", "scale"]);
const narrow = matchMedia("(width < 900px)"); // as in frame.css, where the figures become a tab

export function startControls() {
  for (const name of /** @type {const} */ ([...PLAIN_CONTROLS, "grouping"])) {
    byId(name).addEventListener("input", () => adjust({ [name]: byId(name).value }));
  }
  byId("guides").addEventListener("change", () => adjust({ guides: byId("guides").checked }));
  for (const id of ["skip", "glance"]) {
    byId(id).addEventListener("click", () => {
      if (narrow.matches) turnTo("figures");
      byId("figures").focus({ preventScroll: true });
    });
  }
  addEventListener("resize", () => adjust());
}

/** @param {string} tab */
function turnTo(tab) {
  adjust({ tab });
  scrollTo(0, 0);
}

export function drawStatus() {
  const following = state.game || state.errors.length ? "Live: save a file and the page follows" : "Reading the game…";
  setText(byId("live"), state.connected ? following : "Stopped. Run cardgen preview again.");
  document.body.classList.toggle("stopped", !state.connected);
  document.body.classList.toggle("no-game", !state.game);
}

export function drawControls() {
  const [game, view] = [currentGame(), state.view];
  if (view.tab === "figures" && !narrow.matches) view.tab = "cards";
  setText(byId("title"), game.title);
  document.title = `${game.title} · cardgen preview`;
  keep(byId("tabs"), ["cards", ...(narrow.matches ? ["figures"] : []), ...game.kinds], String, (tab) => {
    const node = element("button", { onclick: () => turnTo(tab) }, TABS[tab] ?? capital(tab));
    return { node, update: () => setAttribute(node, "aria-current", tab === state.view.tab) };
  });
  for (const name of PLAIN_CONTROLS) setValue(byId(name), view[name]);
  const fields = groupings().map((field) => [field, capital(fieldName(field))]);
  setOptions(byId("grouping"), [...fields, ["", "Nothing"]], grouping());
  byId("guides").checked = view.guides;
  byId("legend").hidden = !view.guides;
  Object.assign(document.body.dataset, { showing: showsPages() ? "pages" : view.tab, vision: view.vision });
  document.body.classList.toggle("guides", view.guides);
  document.body.style.setProperty("--scale", `${view.scale}px`);
}
