// A field that is saved as one types. It follows the file whenever it holds nothing unsaved.

/** @import { Outcome } from "../frame/edits.js" */
import { beforeLeaving, edit, seenNow, showRefusal } from "../frame/edits.js";
import { state } from "../frame/state.js";
import { difference, merged } from "./merging.js";

const PAUSE = 450; // milliseconds without a key
const NEW_STEP = 1500; // after a pause of this length, typing is a new step to undo

/**
 * @param {HTMLInputElement | HTMLTextAreaElement} control
 * @param {string} call
 * @param {() => object} target what is being edited, as the call names it
 * @param {() => void} onChange after a save, which may have replaced its text
 */
export function savedAsTyped(control, call, target, onChange = () => {}) {
  /** @type {{sent: object, since: ReturnType<typeof seenNow>} | null} */
  let unsaved = null;
  let [timer, saving, lastKey, sitting, inFile] = [0, 0, 0, "", ""];
  let begunFrom = ""; // the text that what is unsaved is a change to

  control.addEventListener("input", () => {
    if (Date.now() - lastKey > NEW_STEP) sitting = crypto.randomUUID();
    lastKey = Date.now();
    unsaved ??= { sent: target(), since: seenNow() };
    clearTimeout(timer);
    timer = setTimeout(save, PAUSE);
  });
  control.addEventListener("blur", save);
  beforeLeaving(save);

  async function save() {
    clearTimeout(timer);
    if (!unsaved) return;
    const [{ sent, since }, text] = [unsaved, control.value];
    unsaved = null;
    saving++;
    const outcome = await edit(call, { ...sent, text, sitting }, { since, quiet: true });
    saving--;
    const isStillHere = JSON.stringify(sent) === JSON.stringify(target()) && state.place.view === "rules";
    if (outcome.ok && isStillHere) begunFrom = text;
    if (!outcome.ok && !(isStillHere && saving)) mend(outcome, isStillHere ? control.value : text, isStillHere); // or the next has it all
    if (!saving) control.readOnly = false;
    follow(inFile);
    onChange();
  }

  /**
   * Where another window or program changed other lines, both changes are kept.
   * @param {Outcome} refusal
   * @param {string} text
   * @param {boolean} isStillHere
   */
  function mend(refusal, text, isStillHere) {
    const both = isStillHere && refusal.code === "changed-meanwhile" && inFile !== begunFrom ? merged(begunFrom, text, inFile) : null;
    if (isStillHere) unsaved = null;
    if (both === null) return showRefusal(refusal, (isStillHere && difference(begunFrom, text).lines.join("\n").trim()) || text);
    [control.value, begunFrom, unsaved] = [both, inFile, { sent: target(), since: seenNow() }];
    save();
  }

  /** @param {string} text */
  function follow(text) {
    inFile = text;
    // A file may drop a space at the end of a field, just as the next word is coming.
    const isSame = control === document.activeElement ? text.trim() === control.value.trim() : text === control.value;
    if (unsaved || saving) return;
    begunFrom = text;
    if (isSame) return;
    const caret = control.selectionStart;
    control.value = text;
    if (control === document.activeElement) control.setSelectionRange(caret, caret);
  }

  /**
   * To another file. It takes no keys until the last one's are saved, so that the two can never mix.
   * @param {string} text
   */
  function turnTo(text) {
    save();
    control.readOnly = saving > 0;
    control.value = begunFrom = text;
  }

  function endStep() {
    save();
    lastKey = 0;
  }

  return { follow, turnTo, save, endStep };
}
