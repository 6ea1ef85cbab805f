// The tabs: which is shown, the answers that each has had, and the way from a problem to its place.

/** @import { Problem, View } from "./types.js" */
import { byId } from "./dom.js";
import { go, problemsOn, remembered, setup, state } from "./state.js";
import { isSettled, sync } from "./sync.js";

/** @type {Map<string, View>} */
const views = new Map();
/** @type {Map<string, Answers>} */
const answers = new Map();
const started = new Set();
const scrolled = remembered("scrolled", /** @type {Record<string, number>} */ ({}));
let restored = ""; // the part whose scroll has been put back

class Answers {
  /** @type {Map<string, {question: string, revision: number}>} */
  asked = new Map();
  /** @type {Record<string, unknown>} */
  data = {};
  /** @type {Record<string, Problem[]>} */
  refused = {};
  hasAny = false;

  /**
   * A name that is in neither list has the same answer as before.
   * @param {string} name
   * @param {{question: string, revision: number}} asked
   * @param {Answers["data"]} data
   * @param {Answers["refused"]} refused
   */
  take(name, asked, data, refused) {
    if (name in data || name in refused) this.forget(name);
    if (name in data) this.data[name] = data[name];
    if (name in refused) this.refused[name] = refused[name];
    this.asked.set(name, asked);
  }

  /** @param {string[]} names */
  keepOnly(names) {
    for (const name of this.asked.keys()) if (!names.includes(name)) this.forget(name);
    this.hasAny = true;
  }

  /** @param {string} name */
  forget(name) {
    this.asked.delete(name);
    delete this.data[name];
    delete this.refused[name];
  }
}

export async function loadViews() {
  const modules = await Promise.all(setup.views.map((name) => import(`../${name}/view.js`)));
  for (const [index, name] of setup.views.entries()) {
    views.set(name, modules[index].view);
    answers.set(name, new Answers());
  }
  followAddress();
  addEventListener("popstate", followAddress); // hashchange comes later, and a drawing in between would undo Back
  addEventListener("hashchange", followAddress);
}

function followAddress() {
  go({ view: [location.hash.slice(1), state.place.view].find((name) => views.has(name)) ?? setup.views[0] });
}

export const shownView = () => /** @type {View} */ (views.get(state.place.view));
/** @param {string} name */
export const answersOf = (name) => /** @type {Answers} */ (answers.get(name));

export function drawView() {
  const name = state.place.view;
  const [root, { data, refused, hasAny }] = [byId(`view-${name}`), answersOf(name)];
  for (const [other, view] of views) {
    if (other !== name && !byId(`view-${other}`).hidden) view.leave?.();
    byId(`view-${other}`).hidden = other !== name;
  }
  if (views.size > 1 && location.hash !== `#${name}`) history[location.hash ? "pushState" : "replaceState"](null, "", `#${name}`);
  if (!started.has(name)) {
    started.add(name);
    shownView().start?.(root);
    root.addEventListener("scroll", () => restored === shownPart() && scrolled.note({ [restored]: root.scrollTop }), { passive: true });
  }
  state.refused = refused;
  shownView().draw(data);
  if (restored !== shownPart()) {
    const wanted = scrolled.get()[shownPart()] ?? 0;
    root.scrollTop = wanted;
    restored = hasAny && (root.scrollTop >= wanted - 1 || isSettled()) ? shownPart() : ""; // or there may be more to come
  }
}

const shownPart = () => `${state.place.view} ${shownView().part?.() ?? ""}`;

/** @param {Problem[]} problems */
export const remediesFor = (problems) => problems.flatMap((problem) => [...views.values()].flatMap((view) => view.remedy?.(problem) ?? []));

/**
 * The view that can best show it. Of equals, the one in sight, and then the first.
 * @param {Problem} problem
 */
export function viewFor(problem) {
  /** @param {string} name */
  const claim = (name) => views.get(name)?.claims?.(problem) ?? 0;
  const best = Math.max(...setup.views.map(claim));
  return best ? [state.place.view, ...setup.views].find((name) => claim(name) === best) : undefined;
}

/** @param {Problem} problem */
export async function reveal(problem) {
  const view = viewFor(problem);
  if (!view) return;
  const card = problemsOn(state.place.card).includes(problem) ? state.place.card : problem.cards?.[0];
  go({ view, ...(card && { card }) });
  await sync();
  if (state.place.view === view) shownView().reveal?.(problem);
}
