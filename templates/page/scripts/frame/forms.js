// A dialog with a form, which stays open with the reason when what it sends is refused.

import { button } from "./buttons.js";
import { dialog } from "./dialogs.js";
import { element, showText } from "./dom.js";
import { problemsOf } from "./server.js";
import { sentence, shortPlace } from "./words.js";

const MOST_REASONS = 4;

/**
 * Its `answer` comes once it is closed: what `send` gave, or nothing.
 * @template Answer
 * @param {string} title
 * @param {Node[]} fields
 * @param {string} verb
 * @param {() => Promise<Answer>} send Throws a refusal.
 */
export function formDialog(title, fields, verb, send) {
  /** @type {Answer | undefined} */
  let answer;
  const [refusal, agree] = [makeRefusal(), button(verb, submit, { kind: "primary" })];
  const form = element("form", { class: "form", onsubmit }, ...fields, refusal.node, element("button", { type: "submit", hidden: "" }));
  const shown = dialog(title, [form], { actions: [button("Cancel", () => shown.close()), agree] });
  form.querySelector("input")?.select();

  /** @param {Event} event */
  function onsubmit(event) {
    event.preventDefault();
    agree.click(); // which a busy button ignores
  }

  async function submit() {
    if (!form.reportValidity()) return;
    refusal.hide();
    try {
      answer = await send();
      shown.close();
    } catch (error) {
      refusal.show(error);
    }
  }

  return { close: shown.close, answer: shown.closed.then(() => answer) };
}

// The place in a dialog that says why something was refused.
export function makeRefusal() {
  const node = element("p", { class: "notice error refusal", role: "alert", hidden: "" });

  /** @param {unknown} error */
  function show(error) {
    const reasons = problemsOf(error).map(({ place, message }) => (place ? `${shortPlace(place)}: ${message}` : sentence(message)));
    showText(node, reasons.slice(0, MOST_REASONS).join("\n"));
  }

  return { node, show, hide: () => showText(node, "") };
}

/** @param {string} value */
export const textInput = (value, more = {}) => element("input", { value, autocomplete: "off", dir: "auto", ...more });
