// One game, move by move, in a dialog.

import { button } from "../frame/buttons.js";
import { dialog } from "../frame/dialogs.js";
import { element, setText } from "../frame/dom.js";
import { ask } from "../frame/server.js";

/** @param {{settings: Record<string, string>}} question */
export async function showMoves(question) {
  let shown = 0;
  const [about, list] = [element("p", { class: "quiet" }), element("ol", { class: "playtest-moves" })];
  const next = async () => {
    /** @type {{moves: string[]}} */
    const { moves } = await ask("playtest/moves", { ...question, settings: { ...question.settings, show: String(shown + 1) } });
    setText(about, `Game ${++shown}, with every hand shown. Check it against your rules.`);
    list.replaceChildren(...moves.map((move) => element("li", { class: move.startsWith(" ") && "move" }, move.trim())));
    list.parentElement?.scrollTo(0, 0);
  };
  await next();
  dialog("One game, move by move", [about, list], { actions: [button("Next game", next)], wide: true });
}
