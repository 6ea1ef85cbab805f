// The change to try. It is the Preview's own: a count or a variant tried in one shows in the other.

import { groupedBy } from "../frame/basics.js";
import { byId, element, keep, showText } from "../frame/dom.js";
import { allCards } from "../frame/state.js";
import { counted } from "../frame/words.js";
import { countOf } from "../preview/counts.js";
import { narrow, tried } from "../preview/state.js";
import { makeStepper } from "../preview/stepper.js";
import { drawVariantList } from "../preview/variants.js";

export function startTweak() {
  byId("playtest-tweak").toggleAttribute("open", !narrow.matches);
  byId("playtest-reset").addEventListener("click", () => tried.set({ counts: {}, variants: [] }));
}

/** @param {{offered?: {name: string, about: string}[], given?: string[]}} variants */
export function drawTweak({ offered = [], given = [] } = {}) {
  const byName = groupedBy(allCards(), (card) => card.name || card.title);
  const recounted = [...byName.values()].filter((cards) => cards.some((card) => countOf(card) !== card.count));
  const changes = recounted.length + offered.filter(({ name }) => tried.get().variants.includes(name)).length;
  showText(byId("playtest-tried"), changes && counted(changes, "change"));
  byId("playtest-reset").classList.toggle("idle", !changes);
  showText(byId("playtest-given"), given.length && `Started with ${given.join(" ")}`);
  drawVariantList(byId("playtest-variants"), offered);
  keep(byId("playtest-counts"), [...byName], ([name]) => name, ([name]) => {
    const stepper = makeStepper(`playtest ${name}`, true);
    const node = element("li", {}, element("span", { dir: "auto" }, name), stepper.node);
    return { node, update: ([, cards]) => stepper.update(cards, name) };
  });
}
