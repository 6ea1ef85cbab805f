// The start page: a new game, one's own files, recent games and the bundled ones.

/** @import { View } from "../frame/types.js" */
/** @import { Listed } from "./tiles.js" */
import { button, complain, dropZone, pickFiles } from "../frame/controls.js";
import { byId, keep, setText } from "../frame/dom.js";
import { bringFiles, bringSheet } from "./bringing.js";
import { browse } from "./browse.js";
import { enter } from "./entering.js";
import { makeBundledTile, makeRecentTile } from "./tiles.js";

/** @type {{folder: string, recent: Listed[], bundled: Listed[]} | undefined} */
let games;
let turn = 0;

/** @type {View} */
export const view = {
  start(root) {
    const title = /** @type {HTMLInputElement} */ (byId("start-title"));
    const form = byId("start-new");
    form.addEventListener("submit", async (event) => {
      event.preventDefault();
      if (form.ariaBusy === "true") return;
      form.ariaBusy = "true";
      await enter("start/blank", { title: title.value.trim() || title.placeholder }).catch(complain);
      form.ariaBusy = "false";
    });
    byId("start-bring").append(
      button("Choose files", async () => bringFiles(await pickFiles({ multiple: true })), { icon: "upload-simple" }),
      button("Use a Google Sheet", bringSheet, { icon: "link" }),
    );
    byId("start-elsewhere").append(button("Open another game", browse, { icon: "folder-open" }));
    dropZone(root, bringFiles);
    // The Back button may bring this page out of the browser's memory, without the game that was just made.
    addEventListener("pageshow", (event) => event.persisted && location.reload());
  },

  needs: () => ({ games: ["start/games", { turn }] }),

  draw(data) {
    games = data.games ?? games;
    if (!games) return;
    setText(byId("start-folder"), games.folder);
    byId("start-none").hidden = games.recent.length > 0;
    keep(byId("start-recent"), games.recent, (game) => game.path, (game) => makeRecentTile(game, () => turn++));
    keep(byId("start-bundled"), games.bundled, (game) => game.path, makeBundledTile);
  },
};
