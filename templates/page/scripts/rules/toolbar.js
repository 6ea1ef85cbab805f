// The buttons over the text, and their keys.

import { button, menuButton } from "../frame/controls.js";
import { element } from "../frame/dom.js";
import { continueList, insertBlock, insertWords, toggleLines, toggleStyle } from "./formatting.js";
import { pickCard } from "./picking.js";

const EXPLANATION = "Say what this card does.";

/**
 * @param {HTMLElement} parent
 * @param {HTMLTextAreaElement} area
 * @returns {HTMLElement} the group of those that only a rulebook has
 */
export function startToolbar(parent, area) {
  /** @type {(label: string, icon: string, run: () => void) => HTMLElement} */
  const tool = (label, icon, run) => button(label, run, { icon, iconOnly: true, kind: "plain" });
  /** @type {(label: string, icon: string, text: string) => {label: string, icon: string, run: () => void}} */
  const block = (label, icon, text) => ({ label, icon, run: () => insertBlock(area, text) });

  async function picture(isBeside = false) {
    const card = await pickCard("Which card?", false);
    if (!card) return;
    const name = quoted(card.selector);
    const heading = /^[\p{L}\p{N} .,'’!?+-]+$/u.test(card.title) ? card.title : `{{ ${quoted(card.title)} }}`;
    if (isBeside) insertBlock(area, `{% call beside(${name}) %}\n### ${heading}\n${EXPLANATION}\n{% endcall %}`, EXPLANATION);
    else insertBlock(area, `{{ show(${name}) }}`);
  }

  async function count() {
    const card = await pickCard("Count which cards?", true);
    if (card) insertWords(area, card.selector ? `{{ count(${quoted(card.selector)}) }}` : "{{ total() }}");
  }

  const more = () => [
    { label: "A card, with words beside it", icon: "identification-card", run: () => picture(true) },
    { label: "A small heading", icon: "text-h-three", run: () => toggleLines(area, () => "### ") },
    { label: "A tinted note", icon: "note", run: () => toggleLines(area, () => "> ") },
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
    tool("Heading", "text-h", () => toggleLines(area, () => "## ")),
    tool("Bold", "text-bolder", () => toggleStyle(area, "**")),
    tool("Italic", "text-italic", () => toggleStyle(area, "*")),
    tool("List", "list-bullets", () => toggleLines(area, () => "- ")),
    tool("Numbered list", "list-numbers", () => toggleLines(area, (index) => `${index + 1}. `)),
    inserts,
  );
  area.addEventListener("keydown", (event) => {
    const isCommand = (event.ctrlKey || event.metaKey) && !event.altKey && !event.shiftKey;
    const isEnter = event.key === "Enter" && !event.shiftKey && !event.isComposing;
    if (isCommand && (event.key === "b" || event.key === "i")) toggleStyle(area, event.key === "b" ? "**" : "*");
    else if (!isEnter || !continueList(area)) return;
    event.preventDefault();
  });
  return inserts;
}

/**
 * As a template reads a text.
 * @param {string} text
 */
const quoted = (text) => (/['\\\n]/.test(text) ? JSON.stringify(text) : `'${text}'`);
