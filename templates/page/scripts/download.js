// "Download PDF". Some ways of printing need two files, which are then offered one by one.

/** @import { PdfFile, Problem } from "./types.js" */
import { byId, element, keep, openDialog, setText, showText } from "./dom.js";
import { drawProblems } from "./problems.js";
import { ask, problemsOf, request } from "./server.js";
import { state } from "./state.js";
import { capital, counted } from "./words.js";

export function startDownload() {
  byId("download").addEventListener("click", () =>
    working(byId("download"), async () => {
      const { files } = await ask("/pages/sheets", state.choices);
      if (files.length === 1) return fetchPdf("sheets", files[0].name);
      offer(`With these backs, the cards come in ${counted(files.length, "file")}. Print each at actual size.`, files, []);
    }),
  );
}

/**
 * @param {string} kind
 * @param {string} name
 */
export function makeFileHead(kind, name) {
  const title = element("h2", { dir: "auto" });
  const about = element("span", { class: "quiet" });
  const onclick = () => working(button, () => fetchPdf(kind, name));
  const button = element("button", { "aria-label": `Download ${name}`, onclick }, "Download");

  /** @param {PdfFile} file */
  function update(file) {
    setText(title, capital(file.about));
    setText(about, `${name} · ${counted(file.sheets, "sheet")}, ${file.sides}`);
  }

  return { node: element("header", { class: "file" }, element("div", {}, title, about), button), update };
}

/**
 * @param {HTMLElement} button
 * @param {() => Promise<void>} task
 */
async function working(button, task) {
  if (button.ariaBusy === "true") return;
  button.ariaBusy = "true";
  try {
    await task();
  } catch (error) {
    offer("There is no PDF until this is mended:", [], problemsOf(error));
  } finally {
    button.ariaBusy = "false";
  }
}

/**
 * @param {string} note
 * @param {PdfFile[]} files
 * @param {Problem[]} errors
 */
function offer(note, files, errors) {
  showText(byId("downloads-note"), note);
  drawProblems(byId("download-errors"), errors);
  keep(byId("download-list"), files, (file) => file.name, (file) => makeFileHead("sheets", file.name));
  openDialog("downloads");
}

/**
 * @param {string} kind
 * @param {string} name
 */
async function fetchPdf(kind, name) {
  const response = await request(`/pdf/${kind}`, { ...state.choices, name });
  const href = URL.createObjectURL(await response.blob());
  element("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
