// Asking cardgen. Whatever goes wrong is thrown as a Refusal, which has a list of problems.

/** @import { Problem } from "./types.js" */
import { element } from "./dom.js";
import { isEditor, setup } from "./state.js";
import { number } from "./words.js";

const WITH_FILES = "application/x-cardgen-files";
const STOPPED = isEditor ? "cardgen is not running. Start it again." : "The preview has stopped. Run cardgen preview again.";

export class Refusal extends Error {
  /** @param {Problem[]} problems */
  constructor(problems) {
    super(problems[0]?.message);
    this.problems = problems;
    this.code = problems[0]?.code ?? "";
  }
}

/**
 * @param {string} address Within the game's own.
 * @param {object} [body]
 * @param {Iterable<File>} [files]
 */
export async function request(address, body, files = []) {
  const given = [...files];
  const posting = body && { method: "POST", ...(given.length ? await withFiles(body, given) : asJson(body)) };
  const response = await fetch(address, posting).catch(() => {
    throw new Refusal([{ code: "away", message: STOPPED }]);
  });
  if (response.ok) return response;
  const answer = await response.json().catch(() => ({ errors: [{ message: response.statusText }] }));
  throw new Refusal(answer.errors);
}

/** @param {object} body */
const asJson = (body) => ({ headers: { "Content-Type": "application/json" }, body: JSON.stringify(body) });

/**
 * @param {object} body
 * @param {File[]} files
 */
async function withFiles(body, files) {
  const fault = tooMuch(files);
  if (fault) throw new Refusal([{ code: "over-limit", message: fault }]);
  const contents = await Promise.all(files.map(bytesOf));
  const listed = JSON.stringify({ ...body, files: files.map((file, index) => [file.name, contents[index].byteLength]) });
  return { headers: { "Content-Type": WITH_FILES }, body: new Blob([listed, "\n", ...contents]) };
}

/** @param {File} file */
const bytesOf = (file) =>
  file.arrayBuffer().catch(() => {
    throw new Refusal([{ code: "unreadable", message: `“${file.name}” cannot be read. If it is a folder, give the files in it.` }]);
  });

/**
 * The server checks too, but can only hang up on a request that is far too large.
 * @param {File[]} files
 */
function tooMuch(files) {
  const { each, all, count } = setup.uploads;
  const large = files.find((file) => file.size > each);
  if (large) return `“${large.name}” is too large. A file may have up to ${each / 1e6} MB.`;
  if (files.length > count) return `That is ${number(files.length)} files. Give up to ${count} at a time.`;
  if (files.reduce((sum, file) => sum + file.size, 0) > all) return `Those files are too much at once. Give up to ${all / 1e6} MB at a time.`;
  return "";
}

/**
 * @param {string} call Such as "grid/icons".
 * @param {object} [sent]
 * @param {Iterable<File>} [files]
 * @returns {Promise<any>}
 */
export const ask = async (call, sent = {}, files = []) => (await request(`ask/${call}`, { sent }, files)).json();

/**
 * Returns the file's name.
 * @param {string} call
 * @param {object} [sent]
 */
export async function download(call, sent = {}) {
  const response = await request(`download/${call}`, { sent });
  const name = decodeURIComponent(response.headers.get("X-File-Name") ?? "");
  const href = URL.createObjectURL(await response.blob());
  element("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
  return name;
}

/**
 * @param {unknown} error
 * @returns {Problem[]}
 */
export function problemsOf(error) {
  if (error instanceof Refusal) return error.problems;
  reportError(error);
  return [{ message: `The page has met a fault (${error instanceof Error ? error.message : error}). Reload it.` }];
}
