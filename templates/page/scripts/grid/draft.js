// The card as it will be, while its text is still being typed. Nothing is saved until the cell is left.

/** @import { Picture } from "../frame/types.js" */
import { pause } from "../frame/basics.js";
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

// One request at a time, however fast the typing.
async function keepUp() {
  isAsking = true;
  for (let asked = null; wanted && wanted !== asked; ) {
    await pause(PAUSE);
    asked = wanted;
    const answer = asked && (await ask("grid/draft", asked).catch(() => null));
    drawn = asked && answer && wanted?.card === asked.card ? { card: asked.card, front: answer.front } : null;
    redraw();
  }
  isAsking = false;
}
