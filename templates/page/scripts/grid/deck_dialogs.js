// Adding a deck, and the game's title and facts.

import { field, formDialog, textInput } from "../frame/controls.js";
import { element, setOptions } from "../frame/dom.js";
import { answerOf, edit } from "../frame/edits.js";
import { go } from "../frame/state.js";
import { sync } from "../frame/sync.js";
import { store } from "./store.js";
import { focusGrid } from "./typing.js";

/** @type {[name: string, words: string, settings: Record<string, string>][]} */
export const KINDS = [
  ["cards", "Cards", {}],
  ["circle", "Round tokens", { shape: "circle", size: "25mm", pieces: "true" }],
  ["square", "Square tokens or tiles", { size: "30x30mm", pieces: "true" }],
  ["hexagon", "Hexagonal tiles", { shape: "hexagon", size: "45mm", pieces: "true" }],
  ["standee", "Standees that fold", { standee: "true", size: "25x40mm", pieces: "true" }],
];

const FACTS = [
  ["title", "Title", ""],
  ["tagline", "Tagline", "One line for the box"],
  ["players", "Players", "2-4"],
  ["ages", "Ages", "8+"],
  ["minutes", "Minutes to play", "20"],
  ["version", "Version", "0.1"],
];

export async function addDeck() {
  const [name, kind] = [textInput("", { required: "", placeholder: "Such as Events, or Coins" }), element("select")];
  setOptions(kind, KINDS.map(([value, words]) => [value, words]), "cards");
  const send = () => edit("grid/add_deck", { name: name.value, settings: KINDS[kind.selectedIndex][2] }, { quiet: true }).then(answerOf);
  const answer = await formDialog("New deck", [field("Name", name), field("It holds", kind)], "Add", send).answer;
  if (!answer) return;
  go({ deck: answer.deck, card: "" });
  await sync();
  focusGrid();
}

export function editGame() {
  const about = store.table?.about ?? {};
  const inputs = FACTS.map(([key, , placeholder]) => textInput(about[key] ?? "", { placeholder, name: key }));
  const [title, tagline, ...facts] = inputs.map((input, index) => field(FACTS[index][1], input));
  const changed = () => Object.fromEntries(inputs.filter(({ name, value }) => value !== (about[name] ?? "")).map(({ name, value }) => [name, value]));
  const send = async () => Object.keys(changed()).length && answerOf(await edit("grid/set_about", { about: changed() }, { quiet: true }));
  const hint = element("p", { class: "quiet" }, "These print on the box and in the rulebook.");
  formDialog("About the game", [title, tagline, element("div", { class: "grid-pair" }, ...facts), hint], "Save", send);
}
