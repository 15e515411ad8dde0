// Puts the page together.

import { Board } from "./board/board.js";
import { preloadCourts } from "./board/faces.js";
import { Keyboard } from "./board/keyboard.js";
import { Pointer } from "./board/pointer.js";
import { EngineClient } from "./bridge/client.js";
import { fetchRuntime, unpackRuntime } from "./bridge/download.js";
import { FEATURES } from "./features/index.js";
import { offerGame, takeLink } from "./features/sharing/links.js";
import { Autoplay } from "./game/autoplay.js";
import { basicActions, wireCommands } from "./game/commands.js";
import { Game } from "./game/game.js";
import { Past } from "./game/past.js";
import { Preferences } from "./game/preferences.js";
import { start } from "./game/start.js";
import { joinTable } from "./game/table.js";
import { Offline } from "./platform/offline.js";
import { reportStorageTrouble } from "./platform/storage-trouble.js";
import { wireDialogs } from "./ui/dialogs.js";
import { byId, nextPaint } from "./ui/dom.js";
import { showProgress } from "./ui/status.js";

/** @import { Release } from "./bridge/download.js" */

function main() {
  /** @type {Release} */
  const release = JSON.parse(byId("release").textContent ?? "");
  const offline = new Offline(release.id);
  const onFile = offline.keep.bind(offline);
  // The cards are painted first: starting the engine would keep the processor from them.
  const runtime = nextPaint().then(() =>
    release.embedded
      ? unpackRuntime(release)
      : fetchRuntime(release, { onProgress: showProgress, onFile }),
  );
  reportStorageTrouble();
  const engine = new EngineClient(runtime);
  const past = new Past(engine);
  const game = new Game(engine, past);
  const preferences = new Preferences();
  const board = new Board(byId("table"));
  const autoplay = new Autoplay(game);
  const actions = basicActions(game, board, autoplay);
  const app = { engine, past, game, preferences, board, autoplay, actions };

  game.run(async () => {
    await engine.ready;
    const linked = () => takeLink(app);
    const offered = await start(game, past, { linked, rules: preferences.rules });
    if (offered) offerGame(app, offered);
    preloadCourts();
    if (!release.embedded) offline.start();
  });
  new Pointer(board);
  wireDialogs();
  wireCommands(app, new Keyboard(board).shortcuts);
  joinTable(game, board, () => preferences.all.safeHome === true);
  for (const install of FEATURES) install(app);
}

if (document.body.dataset.state === "loading") main();
