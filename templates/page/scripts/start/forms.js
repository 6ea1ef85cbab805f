// What the start page's dialogs share.

import { button, dialog } from "../frame/controls.js";
import { element, showText } from "../frame/dom.js";
import { ask, problemsOf } from "../frame/server.js";
import { sentence } from "../frame/words.js";

const MOST_REASONS = 4;

/**
 * Makes or opens a game, and goes to it. It never returns, so a second click cannot make a second game.
 * @param {string} call
 * @param {object} sent
 * @param {{files?: File[], tab?: string}} more
 */
export async function enter(call, sent, { files, tab = "" } = {}) {
  const { address } = await ask(call, sent, files);
  location.assign(address + (tab && `#${tab}`));
  await new Promise(() => {});
}

/** @param {unknown} error */
export function reasonOf(error) {
  const reasons = problemsOf(error).slice(0, MOST_REASONS);
  return reasons.map(({ place, message }) => (place ? `${place}: ${message}` : sentence(message))).join("\n");
}

/**
 * A dialog that stays open, with the reason, when what it asks for is refused.
 * @param {string} title
 * @param {Node[]} nodes
 * @param {string} action
 * @param {() => Promise<unknown>} run
 */
export function formDialog(title, nodes, action, run) {
  const fault = element("p", { class: "notice error", role: "alert", hidden: "" });
  const confirm = button(action, submit, { kind: "primary" });
  const body = element("div", { class: "stack" }, ...nodes, fault);
  const shown = dialog(title, [body], { actions: [button("Cancel", () => shown.close()), confirm], class: "start-dialog" });
  body.addEventListener("keydown", (event) => {
    if (event.key !== "Enter" || event.isComposing || !(event.target instanceof HTMLInputElement)) return;
    event.preventDefault();
    confirm.click();
  });

  async function submit() {
    showText(fault, "");
    try {
      await run();
      shown.close();
    } catch (error) {
      showText(fault, reasonOf(error));
    }
  }

  return shown;
}
