// Files for shops, Tabletop Simulator and cutting machines. Each says what is wrong before it is downloaded.

/** @import { Problem } from "../frame/types.js" */
import { button, dialog, field, icon, makeRefusal } from "../frame/controls.js";
import { byId, element, keepSame, setText } from "../frame/dom.js";
import { problemList } from "../frame/problems.js";
import { ask, download, problemsOf } from "../frame/server.js";
import { counted } from "../frame/words.js";
import { mine } from "./answers.js";
import { byLevel } from "./problems.js";
import { wordsFor } from "./wording.js";

const CHECK_PROOF = "Look through the shop’s own preview before you pay.";
/** @type {Record<string, string>} */
const ADVICE = {
  tts: "Unpack it, and copy the .json file and the picture of the same name into Tabletop Simulator’s Saves/Saved Objects folder. Then choose Objects, Saved Objects in the game.",
  mpc: `Upload each deck’s pictures; quantities.csv says how many of each. ${CHECK_PROOF}`,
  tgc: `Upload each deck’s pictures; their names say how many of each. ${CHECK_PROOF}`,
  pdf: `Each page has 1/8 inch of bleed and no marks, and its colours are RGB. ${CHECK_PROOF}`,
  cut: "The outlines match the sheets of the whole game, as your answers on this page print them.",
};

/** @param {string[]} targets */
export function drawExports(targets) {
  keepSame(byId("print-exports"), targets, (to) => {
    const { label, hint, sign } = wordsFor("export", to);
    const words = element("span", {}, element("b", {}, label), " ", element("span", { class: "quiet" }, hint));
    return element("button", { onclick: () => offer(to) }, icon(sign ?? "export"), words);
  });
}

/** @param {string} to */
async function offer(to) {
  const address = element("input", { type: "url", placeholder: "https://…", autocomplete: "off" });
  const sent = () => ({ to, answers: mine.get().answers, address: address.value });
  const status = element("p", { class: "quiet", role: "status" }, "Checking the cards…");
  const problems = element("ul", { hidden: "" });
  const refusal = makeRefusal();
  const hosting = field("To play with others: where you will upload the pictures", address, "Left empty, it works on this computer alone.");
  const get = button("Download", fetchFiles, { kind: "primary", icon: "download-simple" });
  get.setAttribute("aria-disabled", "true");
  const content = [element("p", {}, ADVICE[to] ?? ""), to === "tts" ? hosting : "", problems, status, refusal.node];
  const shown = dialog(wordsFor("export", to).label, content, { actions: [get] });

  async function fetchFiles() {
    await download("print/export", sent()).then(shown.close, refusal.show);
  }

  try {
    /** @type {{files: number, folder: string, problems: Problem[]}} */
    const plan = await ask("print/export_plan", sent());
    problemList(problems, byLevel(plan.problems).flat());
    setText(status, `${counted(plan.files, "file")}. A copy stays in ${plan.folder}`);
    get.removeAttribute("aria-disabled");
  } catch (error) {
    problemList(problems, problemsOf(error));
    setText(status, "There is nothing to download until this is mended.");
  }
}
