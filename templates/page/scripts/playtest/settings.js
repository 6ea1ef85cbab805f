// How many play, how many games, and how the bots behave.

/** @import { Setup } from "./types.js" */
import { field } from "../frame/buttons.js";
import { byId, element, keep, setOptions } from "../frame/dom.js";
import { remembered } from "../frame/state.js";
import { number } from "../frame/words.js";

/** @type {Record<string, string>} */
const USUAL = { players: "", games: "2000", seed: "1", counters: "50", bluffs: "0", mistakes: "0" };
const chosen = remembered("playtest", USUAL);

/** @param {number[]} values */
const plain = (values) => values.map((value) => [String(value), number(value)]);
/** @param {number[]} values */
const howOften = (values) => values.map((value) => [String(value), { 0: "Never", 100: "Always" }[value] ?? `${value}% of the time`]);

/** @param {Setup} setup */
function controls(setup) {
  return [
    { name: "players", label: "Players", options: plain(setup.players) },
    { name: "games", label: "Games", options: plain([500, 2000, 10000, 50000]) },
    { name: "counters", label: "A counter comes in time", options: howOften([0, 25, 50, 75, 100]) },
    { name: "bluffs", label: "Bots bluff and challenge", options: howOften([0, 10, 25, 50]) },
    { name: "mistakes", label: "Bots slip up, as by missing a call", options: howOften([0, 5, 10, 25]) },
  ].filter(({ name }) => setup.habits[name] ?? true);
}

/**
 * As the command line would have them.
 * @param {Setup} setup
 * @returns {Record<string, string>}
 */
export function settings(setup) {
  const { players } = chosen.get();
  return { ...chosen.get(), players: setup.players.includes(Number(players)) ? players : String(setup.usualPlayers) };
}

export const dealAgain = () => chosen.set({ seed: String(Number(chosen.get().seed) + 1) });

/** @param {Setup} setup */
export function drawSettings(setup) {
  const drawn = controls(setup).map((control) => ({ ...control, value: settings(setup)[control.name] }));
  keep(byId("playtest-settings"), drawn, ({ name }) => name, ({ name, label }) => {
    /** @type {HTMLSelectElement} */
    const select = element("select", { id: `playtest-${name}`, onchange: () => chosen.set({ [name]: select.value }) });
    return { node: field(label, select), update: ({ options, value }) => setOptions(select, options, value) };
  });
}
