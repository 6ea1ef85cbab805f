// Files from the user's computer, dropped or picked.

import { element } from "./dom.js";
import { setup } from "./state.js";
import { complain } from "./toasts.js";

/** @param {DragEvent} event */
const hasFiles = (event) => Boolean(event.dataTransfer?.types.includes("Files"));

// A file that misses its place would otherwise replace the page.
addEventListener("dragover", (event) => hasFiles(event) && event.preventDefault());
addEventListener("drop", (event) => hasFiles(event) && event.preventDefault());

/**
 * A dropped folder gives the files in it.
 * @param {HTMLElement} node
 * @param {(files: File[], event: DragEvent) => unknown} take
 */
export function dropZone(node, take) {
  node.addEventListener("dragover", (event) => node.classList.toggle("dropping", hasFiles(event)));
  node.addEventListener("dragleave", ({ relatedTarget }) => {
    if (!(relatedTarget instanceof Node && node.contains(relatedTarget))) node.classList.remove("dropping");
  });
  node.addEventListener("drop", async (event) => {
    for (const zone of document.querySelectorAll(".dropping")) zone.classList.remove("dropping");
    if (!event.dataTransfer || !hasFiles(event)) return;
    event.preventDefault();
    event.stopPropagation();
    try {
      const files = await droppedFiles(event.dataTransfer);
      if (files.length) await take(files, event);
    } catch (error) {
      complain(error);
    }
  });
}

/** @param {DataTransfer} transfer */
async function droppedFiles(transfer) {
  const entries = [...transfer.items].flatMap((item) => item.webkitGetAsEntry() ?? []);
  if (!entries.some((entry) => entry.isDirectory)) return [...transfer.files];
  /** @type {File[]} */
  const files = [];
  for (const entry of entries) { // which grows as folders are opened
    if (files.length > setup.uploads.count) break;
    if (entry.name.startsWith(".")) continue;
    if (entry.isDirectory) entries.push(...(await entriesIn(/** @type {FileSystemDirectoryEntry} */ (entry))));
    else files.push(await new Promise((resolve, reject) => /** @type {FileSystemFileEntry} */ (entry).file(resolve, reject)));
  }
  return files;
}

/** @param {FileSystemDirectoryEntry} folder */
async function entriesIn(folder) {
  const reader = folder.createReader();
  const entries = [];
  for (;;) {
    /** @type {FileSystemEntry[]} */
    const some = await new Promise((resolve, reject) => reader.readEntries(resolve, reject));
    if (!some.length) return entries;
    entries.push(...some);
  }
}

/**
 * None if the user thinks better of it.
 * @param {{accept?: string, multiple?: boolean}} [wanted]
 * @returns {Promise<File[]>}
 */
export function pickFiles({ accept, multiple = false } = {}) {
  return new Promise((resolve) => {
    const done = () => {
      resolve([...(input.files ?? [])]);
      input.remove();
    };
    const input = element("input", { type: "file", hidden: "", accept, multiple, onchange: done, oncancel: done });
    document.body.append(input);
    input.click();
  });
}
