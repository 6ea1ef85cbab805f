// The way into a game.

import { ask } from "../frame/server.js";

/**
 * Makes or opens a game, and goes to it. It never returns, so a second click cannot make a second game.
 * @param {string} call
 * @param {object} sent
 * @param {{files?: File[], tab?: string}} more
 */
export async function enter(call, sent, { files, tab = "" } = {}) {
  const { address } = await ask(call, sent, files);
  location.assign(address + (tab && `#${tab}`));
  await new Promise(() => {});
}
