// The top bar: the game's title, whether it is saved, the tabs, undo and the menu.

import { button, icon } from "./buttons.js";
import { confirmed } from "./dialogs.js";
import { byId, element, setAttribute, setLabel, setText } from "./dom.js";
import { counter } from "./drawer.js";
import { allSaved, redo, undo } from "./edits.js";
import { menuButton } from "./menus.js";
import { request } from "./server.js";
import { go, isEditor, redraw, setup, state } from "./state.js";
import { TABS } from "./tabs.js";
import { toast } from "./toasts.js";

const steps = {
  undo: button("Undo", () => void undo(), { icon: "arrow-u-up-left", iconOnly: true, kind: "plain" }),
  redo: button("Redo", () => void redo(), { icon: "arrow-u-up-right", iconOnly: true, kind: "plain" }),
};

export function startBar() {
  document.body.classList.toggle("tabbed", setup.views.length > 1);
  const menu = menuButton("Menu", menuItems, { icon: "dots-three-vertical", iconOnly: true, kind: "plain" });
  for (const view of setup.game ? setup.views : []) {
    const [words, sign] = TABS[view];
    byId("tabs").append(element("button", { "data-view": view, onclick: () => go({ view }) }, icon(sign), element("span", {}, words)));
  }
  if (!isEditor) return byId("actions").append(counter);
  byId("home").setAttribute("href", setup.home);
  setLabel(byId("home"), "All games");
  byId("home").addEventListener("click", (event) => {
    if (event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    goHome();
  });
  if (!setup.game) return byId("actions").append(button("Quit", quit, { icon: "power", kind: "plain" }));
  byId("actions").append(steps.undo, steps.redo, counter, menu);
}

const menuItems = () => [
  { label: "All games", icon: "house", run: goHome },
  { label: "Where is this game kept?", icon: "folder-open", run: tellFolder, disabled: !state.game },
  null,
  { label: "Quit cardgen", icon: "power", run: quit },
];

async function goHome() {
  await allSaved();
  location.assign(setup.home);
}

function tellFolder() {
  const { folder = "", bundled } = state.game ?? {};
  if (bundled) toast("This game comes with cardgen. Your first change makes a copy of your own.", { seconds: 8 });
  else toast(`Its files are in ${folder}`, { action: ["Copy", () => navigator.clipboard.writeText(folder)], seconds: 15 });
}

async function quit() {
  if (!(await confirmed("Quit cardgen?", "Everything is saved. The editor stops in every window, until you start it again.", "Quit"))) return;
  await allSaved();
  await request("quit", {});
  state.link = "quit";
  redraw();
}

function status() {
  if (state.link !== "open") return { mood: "stopped", words: state.saving ? "Not saved yet" : "Stopped" };
  if (!setup.game) return { mood: "", words: "" };
  if (!state.game && state.readable) return { mood: "busy", words: "Reading the game…" };
  if (!isEditor) return { mood: "good", words: "Follows the files" };
  if (state.saving) return { mood: "busy", words: "Saving…" };
  return state.game?.bundled ? { mood: "", words: "Your first change makes a copy" } : { mood: "good", words: "Saved" };
}

export function drawBar() {
  const [{ mood, words }, title] = [status(), state.game?.title];
  setText(byId("title"), title ?? "cardgen");
  const named = [title, isEditor ? "cardgen" : "cardgen preview"].filter(Boolean).join(" · ");
  if (document.title !== named) document.title = named;
  setText(byId("status"), words);
  byId("status").dataset.mood = mood;
  for (const tab of byId("tabs").children) setAttribute(tab, "aria-current", tab.getAttribute("data-view") === state.place.view && "page");
  for (const [verb, node, label] of /** @type {const} */ ([["Undo", steps.undo, state.undo], ["Redo", steps.redo, state.redo]])) {
    setAttribute(node, "aria-disabled", !label);
    setLabel(node, label ? `${verb}: ${label}` : verb);
  }
}
