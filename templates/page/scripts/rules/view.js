// The Rules view: the rulebook, the component list and the box's facts, each beside what comes of it.

/** @import { Picture, Problem, View } from "../frame/types.js" */
/** @import { Claim, Heading } from "./results.js" */
import { button, segmented } from "../frame/controls.js";
import { byId, setAttribute, setOptions, setText, showText } from "../frame/dom.js";
import { edit, offerUndo } from "../frame/edits.js";
import { problemList } from "../frame/problems.js";
import { remembered, state } from "../frame/state.js";
import { makeFacts } from "./facts.js";
import { drawPages, drawVerdict, followCaret } from "./results.js";
import { makeText, shown } from "./text.js";
import { startToolbar } from "./toolbar.js";

/** @typedef {{file: string, path: string, text: string}} Written */
/** @typedef {{rulebook: Written | null, lists: Written[], prompts: string[], facts: Record<string, string>}} Texts */

const PARTS = [["rules", "Rulebook"], ["list", "Component list"], ["box", "Box"]];
/** @type {Record<string, {title: string, text: string, action: string, call: string, codes: string[]}>} */
const DOCUMENTS = {
  rules: {
    title: "This game has no rulebook yet",
    text: "Start from an outline that already lists your cards, with their pictures. You fill in how to play.",
    action: "Start a rulebook",
    call: "rules/start_rulebook",
    codes: ["not-in-rulebook"], // its problems that are reported at a card
  },
  list: {
    title: "This game has no component list yet",
    text: "A list says what should be in the box. cardgen checks the cards against it, and warns you before you print a wrong count.",
    action: "Make the list from my cards",
    call: "rules/count_components",
    codes: ["cards-not-counted"],
  },
};

const mine = remembered("rules", { part: "rules", list: "" });
/** @type {Record<string, Picture[]>} */
const lastPages = {};
/** @type {Texts | undefined} */
let texts;
/** @type {ReturnType<typeof build>} */
let parts;
/** @type {Heading[]} */
let headings = [];
let turnedTo = 0; // the line to go to once its document is drawn

/** @type {View} */
export const view = {
  start() {
    parts = build();
  },

  needs() {
    const kind = mine.get().part;
    return { texts: ["rules/texts", {}], ...(kind === "list" ? { verdict: ["rules/verdict", {}] } : { [kind]: ["rules/pages", { kind }] }) };
  },

  draw(data) {
    texts = data.texts ?? texts;
    headings = data.rules?.headings ?? [];
    const kind = mine.get().part;
    const written = shownDocument();
    const isMissing = kind !== "box" && !written;
    parts.tabs.update(kind);
    byId("rules-none").hidden = !texts || !isMissing;
    byId("rules-desk").hidden = !texts || isMissing;
    byId("rules-text").hidden = parts.codes.hidden = !written;
    byId("rules-tools").hidden = !written || shown.get().hasCodes;
    setAttribute(parts.codes, "aria-pressed", shown.get().hasCodes);
    byId("rules-facts").hidden = kind !== "box";
    parts.inserts.hidden = kind === "list";
    byId("rules-verdict").hidden = kind !== "list";
    parts.files.hidden = kind !== "list" || (texts?.lists.length ?? 0) < 2;
    if (!texts) return;
    if (isMissing) return drawOffer(kind);
    setOptions(parts.files, texts.lists.map(({ file }) => [file, file]), written?.file ?? "");
    parts.drawFacts(texts.facts);
    drawResult(kind, written, data);
    if (turnedTo && written) parts.text.goTo(turnedTo);
    turnedTo = 0;
  },

  claims: (problem) => (kindOf(problem) ? 2 : 0),

  remedy(problem) {
    if (problem.code === "not-in-rulebook") return { words: "Add the missing cards to the rulebook", call: "rules/explain_missing" };
    if (kindOf(problem) !== "list" || !problem.file?.endsWith(".md")) return undefined;
    return { words: "Write the list again from the cards", call: "rules/count_components", sent: { file: problem.file } };
  },

  reveal(problem) {
    const isInDocument = [texts?.rulebook, ...(texts?.lists ?? [])].some((written) => isIn(written, problem));
    turnedTo = isInDocument ? problem.line || 1 : Infinity;
    mine.set({ part: kindOf(problem) || "rules", list: problem.file });
  },
};

function build() {
  const text = makeText(byId("rules-text"));
  const files = /** @type {HTMLSelectElement} */ (byId("rules-file"));
  const tabs = segmented("What to edit", PARTS, (kind) => mine.set({ part: kind }));
  for (const type of ["keyup", "click"]) byId("rules-text").addEventListener(type, () => headings.length && followCaret(text.textAbove(), headings));
  files.addEventListener("change", () => mine.set({ list: files.value }));
  byId("rules-parts").append(tabs.node);
  byId("rules-recount").append(button("Write it again from the cards", recount, { icon: "arrows-clockwise" }));
  byId("rules-missing").append(button("Add the missing cards", () => edit("rules/explain_missing"), { icon: "plus" }));
  const begin = button("Start", () => edit(DOCUMENTS[mine.get().part].call, {}).then(text.goToPrompt), { kind: "primary" });
  byId("rules-none-action").append(begin);
  const codes = button("Show the codes", () => shown.set({ hasCodes: !shown.get().hasCodes }), { icon: "code", iconOnly: true, kind: "plain" });
  byId("rules-codes").append(codes);
  return { text, codes, tabs, files, begin, inserts: startToolbar(byId("rules-tools"), text.writer), drawFacts: makeFacts(byId("rules-facts")) };
}

async function recount() {
  const done = await edit("rules/count_components", { file: shownDocument()?.file });
  if (done.ok) offerUndo("The list now counts the cards as they are");
}

function shownDocument() {
  const { part: kind, list } = mine.get();
  if (kind === "list") return texts?.lists.find(({ file }) => file === list) ?? texts?.lists[0];
  return (kind === "rules" && texts?.rulebook) || undefined;
}

/**
 * A bundled game's rulebook lies outside its folder, so a problem names it by its whole path.
 * @param {Written | null | undefined} written
 * @param {Problem} problem
 */
const isIn = (written, { file }) => Boolean(written) && (file === written?.file || file === written?.path);

/**
 * Before this view has been shown, a document is known only by its name.
 * @param {Problem} problem
 */
function kindOf(problem) {
  const { file, code = "" } = problem;
  const byCode = Object.keys(DOCUMENTS).find((kind) => DOCUMENTS[kind].codes.includes(code));
  if (byCode || !file) return byCode;
  if (texts) return isIn(texts.rulebook, problem) ? "rules" : texts.lists.some((list) => isIn(list, problem)) && "list";
  return /(^|\/)components[^/]*\.md$/.test(file) ? "list" : /(^|\/)(rules|rulebooks\/)[^/]*\.md$/.test(file) && "rules";
}

/** @param {string} kind */
function drawOffer(kind) {
  setText(byId("rules-none-title"), DOCUMENTS[kind].title);
  setText(byId("rules-none-text"), DOCUMENTS[kind].text);
  setText(parts.begin, DOCUMENTS[kind].action);
}

/**
 * @param {string} kind
 * @param {Written | undefined} written
 * @param {Record<string, any>} data
 */
function drawResult(kind, written, data) {
  /** @type {{files: {pages: Picture[]}[], problems: Problem[]} | undefined} */
  const made = data[kind];
  const refused = state.refused[kind];
  const all = [...state.problems, ...(refused ?? made?.problems ?? [])];
  const known = new Set(state.problems.map(({ message }) => message)); // the box's own are those that only its pages bring
  const isOurs = (/** @type {Problem} */ problem) =>
    written ? isIn(written, problem) || DOCUMENTS[kind].codes.includes(problem.code ?? "") : !known.has(problem.message);
  const problems = [...new Map(all.filter(isOurs).map((problem) => [`${problem.line} ${problem.message}`, problem])).values()];
  /** @type {Claim[]} */
  const claims = (data.verdict?.claims ?? []).filter((/** @type {Claim} */ claim) => claim.file === written?.file);
  const doubts = problems.filter((problem) => problem.code !== "mismatch");
  problemList(byId("rules-problems"), doubts);
  byId("rules-missing").hidden = kind !== "rules" || !doubts.some(({ code }) => code === "not-in-rulebook");

  if (made && !refused) lastPages[kind] = made.files[0]?.pages ?? [];
  drawPages(lastPages[kind] ?? []);
  byId("rules-pages").classList.toggle("stale", Boolean(refused));
  const nothing = kind !== "list" && (!lastPages[kind] ? "Laying out the pages…" : !lastPages[kind].length && "There are no pages to show.");
  showText(byId("rules-stale"), refused ? "The pages will follow again once the game’s errors are mended." : nothing);

  if (!written) return;
  if (kind === "list" && data.verdict) drawVerdict(claims, doubts, parts.text.goTo);
  const marks = [...problems.filter((problem) => isIn(written, problem)), ...claims.filter(({ ok }) => !ok).map(({ line }) => ({ line, level: "error" }))];
  parts.text.update(written, kind === "list" ? "Component list" : "Rulebook", marks, texts?.prompts ?? []);
}
