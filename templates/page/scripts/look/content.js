// What an added part shows: its words, its column, or its picture.

/** @import { Details } from "./types.js" */
import { button, field } from "../frame/controls.js";
import { element, setOptions, setValue } from "../frame/dom.js";
import { beforeLeaving, edit } from "../frame/edits.js";
import { go, redraw } from "../frame/state.js";
import { capital } from "../frame/words.js";
import { pickIcon, pickPicture } from "../grid/pickers.js";
import { aboutPart, chosenDetails, editLook, idOf, shown } from "./chosen.js";

const LULL = 350; // milliseconds

const words = element("textarea", { rows: 2, dir: "auto", oninput: typed, onblur: flush });
const column = element("select", { onchange: ({ target }) => editLook("content", { content: target.value }) });
const replace = button("Choose another", async () => {
  const content = await (chosenDetails()?.what === "icon" ? pickIcon() : pickPicture());
  if (content) await editLook("content", { content });
}, { icon: "image" });
const toCards = button("Cards", () => go({ view: "grid" }), { kind: "link" });
const fromCard = element("p", { class: "quiet" }, "To change what it shows, go to", toCards);
const fields = { card: fromCard, text: field("Words", words), column: field("Shows each card's", column), picture: replace };

export const contentNode = element("section", {}, ...Object.values(fields));

/** @type {{about: object, content: string} | null} */
let unsent = null;
let [timer, sending, awaited, shownFor] = [0, 0, "", ""];

function typed() {
  unsent = { about: aboutPart(), content: words.value };
  clearTimeout(timer);
  timer = setTimeout(flush, LULL);
}

async function flush() {
  const sent = unsent;
  unsent = null;
  if (!sent?.content.trim()) return; // the old words stay until there are new ones
  sending++;
  await edit("look/content", { ...sent.about, content: sent.content, isTyped: true }, { typed: sent.content });
  sending--;
}

beforeLeaving(flush);

/** @param {string[]} path */
export function typeOnceShown(path) {
  awaited = idOf(path);
  redraw();
}

/** @param {Details} details */
export function drawContent({ path, what, content, showsCard }) {
  const kind = what === "icon" || what === "image" ? "picture" : what || (showsCard ? "card" : "");
  contentNode.hidden = !(kind in fields);
  for (const [name, node] of Object.entries(fields)) node.hidden = name !== kind;
  if (shownFor !== idOf(path)) words.value = content;
  else if (!unsent && !sending) setValue(words, content);
  shownFor = idOf(path);
  const columns = (shown.face?.columns ?? []).map(([key, header]) => [key, capital(header)]);
  if (kind === "column") setOptions(column, columns.some(([key]) => key === content) ? columns : [...columns, [content, `${content} (not in this deck)`]], content);
  if (awaited === idOf(path)) {
    awaited = "";
    (kind === "card" ? toCards : words).focus();
    if (kind === "text") words.select();
  }
}
