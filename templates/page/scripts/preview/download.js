// "Download PDF". Some ways of printing need two files, which are then offered one by one.

/** @import { PdfFile } from "./types.js" */
import { button } from "../frame/buttons.js";
import { dialog } from "../frame/dialogs.js";
import { byId, element, setText } from "../frame/dom.js";
import { problemList } from "../frame/problems.js";
import { ask, download, problemsOf } from "../frame/server.js";
import { isEditor } from "../frame/state.js";
import { capital, counted } from "../frame/words.js";
import { choices } from "./counts.js";

// The editor has its Print tab, and each page's own button here.
export function startDownload() {
  if (isEditor) return;
  byId("changes").after(button("Download PDF", () => explaining(downloadSheets), { icon: "download-simple", kind: "primary" }));
}

async function downloadSheets() {
  /** @type {{files: PdfFile[]}} */
  const { files } = await ask("preview/pages", { choices: choices(), kind: "sheets" });
  if (files.length === 1) return fetchPdf("sheets", files[0].name);
  const heads = files.map((file) => {
    const head = makeFileHead("sheets", file.name);
    head.update(file);
    return head.node;
  });
  const note = `The cards come in ${counted(files.length, "file")}. Print each at actual size.`;
  dialog("Download PDF", [element("p", { class: "quiet" }, note), ...heads]);
}

/**
 * @param {string} kind
 * @param {string} name
 */
export function makeFileHead(kind, name) {
  const title = element("h2", { dir: "auto" });
  const about = element("span", { class: "quiet" });
  const fetching = button("Download", () => explaining(() => fetchPdf(kind, name)), { icon: "download-simple" });
  fetching.setAttribute("aria-label", `Download ${name}`);

  /** @param {PdfFile} file */
  function update(file) {
    setText(title, capital(file.about));
    setText(about, `${name} · ${counted(file.sheets, "sheet")}, ${file.sides}`);
  }

  return { node: element("header", { class: "row" }, element("div", { class: "spacer" }, title, about), fetching), update };
}

/** @param {() => Promise<unknown>} task */
async function explaining(task) {
  try {
    await task();
  } catch (error) {
    const list = element("ul");
    problemList(list, problemsOf(error));
    dialog("There is no PDF until this is mended", [list]);
  }
}

/** @type {(kind: string, name: string) => Promise<unknown>} */
const fetchPdf = (kind, name) => download("preview/pdf", { choices: choices(), kind, name });
