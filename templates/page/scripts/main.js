// Starts the page. From then on each change of state leads to a redrawing, and to a request if one is needed.

import { drawAlert } from "./frame/alert.js";
import { drawBar, startBar } from "./frame/bar.js";
import { keepingFocus } from "./frame/dom.js";
import { drawDrawer, startDrawer } from "./frame/drawer.js";
import { startEdits } from "./frame/edits.js";
import { loadPictures } from "./frame/picture.js";
import { onRedraw } from "./frame/state.js";
import { isSettled, startSync, syncIfNeeded } from "./frame/sync.js";
import { drawView, loadViews } from "./frame/views.js";

await loadViews();
for (const start of [startBar, startDrawer, startEdits]) start();
onRedraw(() => {
  syncIfNeeded();
  keepingFocus(() => {
    for (const draw of [drawBar, drawDrawer, drawAlert, drawView]) draw();
  });
  loadPictures();
  document.body.setAttribute("aria-busy", String(!isSettled()));
});
startSync();
