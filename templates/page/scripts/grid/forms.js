// A dialog with a form, which stays open until what it sends has been saved.

/** @import { Outcome } from "../frame/edits.js" */
import { button, dialog } from "../frame/controls.js";
import { element, showText } from "../frame/dom.js";
import { sentence } from "../frame/words.js";

/**
 * Gives the answer, or nothing if it was closed without one.
 * @param {string} title
 * @param {Node[]} fields
 * @param {string} verb
 * @param {() => Promise<Outcome>} send
 */
export async function askAndSave(title, fields, verb, send) {
  const fault = element("p", { class: "fault", role: "alert", hidden: "" });
  /** @type {Outcome | undefined} */
  let outcome;

  async function submit() {
    if (!form.reportValidity()) return;
    outcome = await send();
    if (outcome.ok) asking.close();
    else showText(fault, sentence(outcome.message ?? "", outcome.problems?.[0].file));
  }

  const agree = button(verb, submit, { kind: "primary" });
  /** @param {Event} event */
  const onsubmit = (event) => {
    event.preventDefault();
    agree.click();
  };
  const form = element("form", { class: "grid-form", onsubmit }, ...fields, fault, element("button", { type: "submit", hidden: "" }));
  const asking = dialog(title, [form], { actions: [button("Cancel", () => asking.close()), agree] });
  form.querySelector("input")?.select();
  await asking.closed;
  return outcome?.ok ? outcome.answer : undefined;
}

/** @param {string} value */
export const textInput = (value, more = {}) => element("input", { value, autocomplete: "off", dir: "auto", ...more });
