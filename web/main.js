// Puts the page together.

import { Board } from "./board/board.js";
import { Keyboard } from "./board/keyboard.js";
import { Pointer } from "./board/pointer.js";
import { EngineClient } from "./bridge/client.js";
import { FEATURES } from "./features/index.js";
import { offerGame, takeLink } from "./features/sharing/links.js";
import { Autoplay } from "./game/autoplay.js";
import { basicActions, wireCommands } from "./game/commands.js";
import { Game } from "./game/game.js";
import { Past } from "./game/past.js";
import { Preferences } from "./game/preferences.js";
import { preview } from "./game/preview.js";
import { start } from "./game/start.js";
import { joinTable } from "./game/table.js";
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
  const past = new Past(engine);
  const game = new Game(engine, past);
  const preferences = new Preferences();
  const board = new Board(byId("table"));
  const autoplay = new Autoplay(game);
  const actions = basicActions(game, board, autoplay);
  const app = { engine, past, game, preferences, board, autoplay, actions, openers: {} };
  const { view, firstDeal } = preview(preferences);

  game.run(async () => {
    await engine.ready;
    const linked = () => takeLink(app);
    const offered = await start(game, past, { linked, rules: preferences.rules, firstDeal });
    if (offered) offerGame(app, offered);
    loadArt(release);
    if (!release.embedded) offline.start();
  });
  new Pointer(board);
  wireDialogs();
  wireCommands(app, new Keyboard(board).shortcuts);
  joinTable(app);
  for (const install of FEATURES) install(app);
  board.show(view, "none");
  showStatus(view);
}

language.ready.then(() => document.body.dataset.state === "loading" && main()).catch(reportError);
