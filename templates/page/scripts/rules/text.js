// The text of a rulebook or a list: as in a word processor, or with its codes. The text area holds it either way.

/** @import { Mark } from "./drawing.js" */
import { element, setAttribute } from "../frame/dom.js";
import { remembered } from "../frame/state.js";
import { savedAsTyped } from "./saving.js";
import { makeWriter } from "./writer.js";

export const shown = remembered("rules-text", { hasCodes: false });

/** @param {HTMLElement} parent */
export function makeText(parent) {
  let file = "";
  /** @type {Mark[]} */
  let marks = [];
  /** @type {string[]} */
  let prompts = []; // the words of a new rulebook that are there to be written over
  const area = element("textarea", { spellcheck: "false" });
  const saved = savedAsTyped(area, "rules/write", () => ({ file }), draw);
  const writer = makeWriter((text) => {
    area.value = text;
    area.dispatchEvent(new Event("input"));
  }, saved.endStep);
  writer.node.addEventListener("blur", saved.save);
  parent.append(writer.node, area);

  function draw() {
    area.hidden = !shown.get().hasCodes;
    writer.node.hidden = !area.hidden;
    setAttribute(writer.node, "contenteditable", !area.readOnly);
    if (area.hidden) writer.show(area.value, prompts, marks);
  }

  /**
   * @param {{file: string, text: string}} written
   * @param {string} label
   * @param {Mark[]} found
   * @param {string[]} toWriteOver
   */
  function update(written, label, found, toWriteOver) {
    if (written.file !== file) {
      saved.turnTo(written.text);
      parent.scrollTop = 0;
    }
    [file, marks, prompts] = [written.file, found, toWriteOver];
    for (const node of [area, writer.node]) {
      setAttribute(node, "aria-label", label);
      setAttribute(node, "aria-describedby", "rules-problems");
    }
    saved.follow(written.text);
    draw();
  }

  /** @param {number} line */
  function goTo(line) {
    if (area.hidden) return writer.goTo(line);
    const end = area.value.split("\n").slice(0, line).join("\n").length;
    area.setSelectionRange(end, end);
    area.focus();
  }

  const goToPrompt = () => goTo(area.value.split("\n").findIndex((line) => prompts.some((prompt) => line.endsWith(prompt))) + 1 || 1);
  const textAbove = () => (area.hidden ? writer.textAbove() : area.value.slice(0, area.selectionStart));

  return { writer, update, goTo, goToPrompt, textAbove };
}
