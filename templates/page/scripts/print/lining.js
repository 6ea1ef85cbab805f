// Lining up the backs: the test sheet, and the two numbers that are read from it.

/** @import { Setup } from "./answers.js" */
import { button, toast } from "../frame/controls.js";
import { byId, setText } from "../frame/dom.js";
import { download } from "../frame/server.js";
import { answer, mine } from "./answers.js";

let landscape = false;
let kept = "";
const inputs = () => ["print-x", "print-y"].map((id) => /** @type {HTMLInputElement} */ (byId(id)));

export function startLining() {
  const fetchSheet = () => download("print/calibration_sheet", { answers: mine.get().answers, landscape });
  byId("print-test").append(button("Download the test sheet", fetchSheet, { icon: "download-simple" }));
  byId("print-reading").addEventListener("submit", async (event) => {
    event.preventDefault();
    const offset = inputs().map((input) => input.value.trim().replace(",", ".")).join(",");
    if (await answer("offset", offset, true)) toast("Kept for all your games. Download the test again to check it.");
  });
}

/**
 * @param {Setup} setup
 * @param {number[] | undefined} sheet the size of the cards' first page
 */
export function drawLining({ questions, hasBacks }, sheet) {
  landscape = sheet ? sheet[0] > sheet[1] : landscape;
  byId("print-lining").hidden = !hasBacks || ["none", "fold"].includes(questions.backs.value);
  if (kept === questions.offset.value) return;
  kept = questions.offset.value;
  const figures = kept.split(",");
  inputs().forEach((input, index) => (input.value = figures[index]));
  setText(byId("print-offset"), kept === "0,0" ? "" : `Moved by ${figures.join(" and ")} mm`);
}
