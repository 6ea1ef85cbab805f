// The card ahead of the rest of the page: as it will be while its text is being typed, and as it is once that is saved.

/** @import { Picture } from "../frame/types.js" */
import { pause } from "../frame/basics.js";
import { picturesArrived } from "../frame/picture.js";
import { ask } from "../frame/server.js";
import { redraw } from "../frame/state.js";

const PAUSE = 180; // milliseconds
/** @type {{card: string, field: string, text: string} | null} */
let wanted = null;
/** @type {{card: string, front: Picture} | null} */
let drawn = null;
let isAsking = false;

/** @param {string | undefined} card Its handle. */
export const draftOf = (card) => (drawn?.card === card ? drawn?.front : undefined);

/** @param {typeof wanted} draft With none, the saved card shows again. */
export function setDraft(draft) {
  wanted = draft;
  if (!draft) drawn = null;
  else if (!isAsking) keepUp();
}

export const isDrafting = () => wanted !== null;

// The cell has been left. What is drawn stays until the saved card comes.
export function stopDrafting() {
  wanted = null;
}

/**
 * From the saved files. The whole deck and its table take far longer to come.
 * @param {string} card
 */
export async function showSaved(card) {
  const answer = await ask("grid/front", { card }).catch(() => null);
  if (!answer || isDrafting()) return;
  drawn = { card, front: answer.front };
  redraw();
  await picturesArrived();
}

// One request at a time, however fast the typing.
async function keepUp() {
  isAsking = true;
  for (let asked = null; wanted && wanted !== asked; ) {
    await pause(PAUSE);
    asked = wanted;
    const answer = asked && (await ask("grid/draft", asked).catch(() => null));
    if (!asked || wanted?.card !== asked.card) continue;
    drawn = answer && { card: asked.card, front: answer.front };
    redraw();
  }
  isAsking = false;
}
