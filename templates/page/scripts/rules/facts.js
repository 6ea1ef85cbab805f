// The facts that the box and the rulebook's cover print.

import { field } from "../frame/controls.js";
import { element } from "../frame/dom.js";
import { savedAsTyped } from "./saving.js";

const FACTS = [
  ["title", "Title", ""],
  ["tagline", "Tagline", "One line that makes people want to play"],
  ["players", "Players", "Such as 2–4"],
  ["ages", "Ages", "Such as 7+"],
  ["minutes", "Minutes", "Such as 20"],
  ["version", "Version", "Such as 1.0"],
];

/** @param {HTMLElement} form */
export function makeFacts(form) {
  form.addEventListener("submit", (event) => event.preventDefault());
  form.append(element("p", { class: "quiet" }, "These go on the box, and on the rulebook’s cover. Leave out any that you do not need."));
  const fields = FACTS.map(([fact, label, placeholder]) => {
    const input = element("input", { name: fact, placeholder, dir: "auto", autocomplete: "off", maxlength: 200 });
    form.append(field(label, input));
    return { fact, saved: savedAsTyped(input, "rules/set_fact", () => ({ fact })) };
  });

  /** @param {Record<string, string>} facts */
  return (facts) => fields.forEach(({ fact, saved }) => saved.follow(facts[fact]));
}
