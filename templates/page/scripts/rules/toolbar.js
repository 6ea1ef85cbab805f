// The buttons over the text.

import { button, menuButton } from "../frame/controls.js";
import { element, setAttribute } from "../frame/dom.js";
import { withSign, withText } from "./changing.js";
import { pickCard } from "./picking.js";

const EXPLANATION = "*Say what it does.*";

/**
 * @param {HTMLElement} parent
 * @param {ReturnType<typeof import("./writer.js").makeWriter>} writer
 * @returns {HTMLElement} the group of those that only a rulebook has
 */
export function startToolbar(parent, writer) {
  /** @param {string} text */
  const insert = (text) => writer.apply((draft) => withText(draft, text, [EXPLANATION]));
  /** @param {string} sign */
  const turnInto = (sign) => writer.apply((draft) => withSign(draft, sign));
  /** @type {(label: string, icon: string, format: string, run: () => void) => HTMLElement} */
  const tool = (label, icon, format, run) => {
    const node = button(label, run, { icon, iconOnly: true, kind: "plain" });
    writer.node.addEventListener("selected", () => setAttribute(node, "aria-pressed", Boolean(writer.formatAtCaret()[format])));
    return node;
  };
  /** @type {(label: string, icon: string, text: string) => {label: string, icon: string, run: () => void}} */
  const block = (label, icon, text) => ({ label, icon, run: () => insert(text) });

  async function picture(isBeside = false) {
    const card = await pickCard("Which card?", false);
    if (!card) return;
    const name = quoted(card.selector);
    const heading = /^[\p{L}\p{N} .,'’!?+-]+$/u.test(card.title) ? card.title : `{{ ${quoted(card.title)} }}`;
    if (isBeside) insert(`{% call beside(${name}) %}\n### ${heading}\n${EXPLANATION}\n{% endcall %}`);
    else insert(`{{ show(${name}) }}`);
  }

  async function count() {
    const card = await pickCard("Count which cards?", true);
    if (card) insert(card.selector ? `{{ count(${quoted(card.selector)}) }}` : "{{ total() }}");
  }

  const more = () => [
    { label: "A card, with words beside it", icon: "identification-card", run: () => picture(true) },
    { label: "A small heading", icon: "text-h-three", run: () => turnInto("### ") },
    { label: "A tinted note", icon: "note", run: () => turnInto("> ") },
    null,
    block("A table of all the cards", "table", "{{ components() }}"),
    block("A title band", "credit-card", "{{ title_band() }}"),
    block("A cover page", "book", "{{ cover() }}"),
    block("A new page", "file-plus", "{{ page_break() }}"),
    block("Two columns from here", "columns", "{{ columns(2) }}"),
    block("A leaflet that fits in the box", "map-trifold", "{{ leaflet() }}"),
  ];
  const inserts = element(
    "div",
    { class: "row rules-inserts" },
    button("Card", () => void picture(), { icon: "image", kind: "plain" }),
    button("Count", () => void count(), { icon: "hash", kind: "plain" }),
    menuButton("More to add", more, { icon: "dots-three", iconOnly: true, kind: "plain" }),
  );
  parent.append(
    tool("Heading", "text-h", "heading", () => turnInto("## ")),
    tool("Bold", "text-bolder", "bold", () => writer.toggle("bold")),
    tool("Italic", "text-italic", "italic", () => writer.toggle("italic")),
    tool("List", "list-bullets", "bullet", () => turnInto("- ")),
    tool("Numbered list", "list-numbers", "number", () => turnInto("1. ")),
    inserts,
  );
  parent.addEventListener("mousedown", (event) => event.preventDefault()); // the selection stays
  return inserts;
}

/**
 * As a template reads a text.
 * @param {string} text
 */
const quoted = (text) => (/['\\\n]/.test(text) ? JSON.stringify(text) : `'${text}'`);
