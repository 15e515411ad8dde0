// Puts the page together.

import { Board } from "./board/board.js";
import { Keyboard } from "./board/keyboard.js";
import { Pointer } from "./board/pointer.js";
import { EngineClient } from "./bridge/client.js";
import * as features from "./features/index.js";
import { Autoplay } from "./game/autoplay.js";
import { wireCommands } from "./game/commands.js";
import { connectBoard } from "./game/connect-board.js";
import { Controller } from "./game/controller.js";
import { HistoryStore } from "./game/history-store.js";
import { preview } from "./game/preview.js";
import { Settings } from "./game/settings.js";
import { loadArt, loadRuntime } from "./platform/loading.js";
import { Offline } from "./platform/offline.js";
import { reportStorageTrouble } from "./platform/storage-trouble.js";
import { wireDialogs } from "./ui/dialogs.js";
import { byId } from "./ui/dom.js";
import { showStatus } from "./ui/status.js";
import { language } from "./wording/catalogue.js";

/** @import { Release } from "./bridge/download.js" */

function main() {
  /** @type {Release} */
  const release = JSON.parse(byId("release").textContent ?? "");
  const offline = new Offline(release.id);
  const runtime = loadRuntime(release, offline);
  reportStorageTrouble();
  const engine = new EngineClient(runtime);
  const historyStore = new HistoryStore(engine);
  const settings = new Settings();
  const { view, firstDeal } = preview(settings);
  const controller = new Controller(engine, historyStore, settings, firstDeal);
  const board = new Board(byId("table"));
  const autoplay = new Autoplay(controller);
  const app = { historyStore, controller, settings, board, autoplay, actions: {}, openers: {} };

  controller.started.then((turn) => {
    if (!turn) return;
    loadArt(release);
    controller.runJob("warm_up", {}, { until: "done" });
    if (!release.embedded) offline.start();
  });
  new Pointer(board);
  wireDialogs();
  wireCommands(app, new Keyboard(board).shortcuts);
  connectBoard(app);
  for (const install of Object.values(features)) install(app);
  board.show(view, "none");
  showStatus(view);
  // guard.js has kept them.
  for (const button of Object.freeze(Reflect.get(window, "earlyPresses"))) button.click();
}

language.ready.then(() => document.body.dataset.state === "loading" && main()).catch(reportError);
