// What stands beside the text: its pages, or the verdict on a list.

/** @import { Picture, Problem } from "../frame/types.js" */
import { icon } from "../frame/controls.js";
import { byId, element, keep, keepSame, setText } from "../frame/dom.js";
import { makePicture } from "../frame/picture.js";
import { capital, counted, number } from "../frame/words.js";

/** @typedef {{file: string, line: number, text: string, ok: boolean, explanation: string}} Claim */
/** @typedef {{title: string, at: number}} Heading */

/** @param {Picture[]} pages */
export function drawPages(pages) {
  keep(byId("rules-pages"), pages, (_, index) => index, () => {
    const picture = makePicture();
    /** @type {(page: Picture, index: number) => void} */
    const update = (page, index) => picture.update(page, `Page ${index + 1}`);
    return { node: element("li", {}, picture.node), update };
  });
}

/** @type {string | undefined} */
let followed;

/**
 * Brings up the part of the pages that is being written. Within one part, they stay where the user scrolls them.
 * @param {string} textAbove the caret
 * @param {Heading[]} headings
 */
export function followCaret(textAbove, headings) {
  const plain = (/** @type {string} */ text) => text.replace(/\{\{.*?\}\}|[^\p{L}\p{N}]/gu, "");
  const above = [...textAbove.matchAll(/^#{1,6} (.+)/gm)].reverse();
  const heading = above.map(([, title]) => headings.find((each) => plain(each.title) === plain(title))).find(Boolean);
  if (heading?.title === followed) return;
  followed = heading?.title;
  const [at, result] = [heading?.at ?? 0, byId("rules-result")];
  const page = byId("rules-pages").children[Math.floor(at)]?.getBoundingClientRect();
  if (!page) return;
  const below = page.top + (at % 1) * page.height - result.getBoundingClientRect().top;
  if (below < 0 || below > result.clientHeight * 0.6) result.scrollBy({ top: below - result.clientHeight * 0.15 });
}

/**
 * @param {Claim[]} claims
 * @param {Problem[]} doubts what could not be checked, and the cards that no line counts
 * @param {(line: number) => void} goTo
 */
export function drawVerdict(claims, doubts, goTo) {
  const failed = claims.filter((claim) => !claim.ok);
  const summary = byId("rules-summary");
  const isWhole = claims.length > 0 && !doubts.some((doubt) => doubt.level !== "note");
  summary.className = `notice ${failed.length ? "error" : isWhole && !doubts.length ? "rules-holds" : "warning"}`;
  if (failed.length) setText(summary, `The cards differ from ${number(failed.length)} of the list’s ${counted(claims.length, "count")}.`);
  else if (!claims.length) setText(summary, "There is no count in this list yet. Write lines such as “Fox: 4”.");
  else if (!isWhole) setText(summary, "The counts that were read agree with the cards, but the list has a problem.");
  else setText(summary, `The list agrees with the cards: ${counted(claims.length, "count")} checked${doubts.length ? `, with ${counted(doubts.length, "note")}` : ""}.`);

  const held = claims.filter((claim, index) => claim.ok && claim.line !== claims[index - 1]?.line && !failed.some(({ line }) => line === claim.line));
  keepSame(byId("rules-claims"), [...failed, ...held], ({ line, text, ok, explanation }) => {
    const words = element("span", { dir: "auto" }, text.replace(/^(#+|[-*+]) |\*\*/g, ""), ok ? "" : element("b", {}, capital(explanation)));
    if (ok) return element("li", { class: "holds" }, icon("check"), words);
    return element("li", {}, element("button", { class: "plain", onclick: () => goTo(line) }, icon("warning"), words));
  });
}
