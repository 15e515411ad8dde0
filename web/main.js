// Puts the page together.

import { Autoplay } from "./autoplay.js";
import { Board } from "./board/board.js";
import { preloadCourts } from "./board/faces.js";
import { Keyboard } from "./board/keyboard.js";
import { Pointer } from "./board/pointer.js";
import { EngineClient } from "./bridge/client.js";
import { fetchRuntime, unpackRuntime } from "./bridge/download.js";
import { Coach } from "./coach.js";
import { wireCommands } from "./commands.js";
import { Controller } from "./controller.js";
import { byId, nextPaint } from "./dom.js";
import { Hints } from "./hints.js";
import { Links } from "./links.js";
import { Offline } from "./offline.js";
import { openDialog, wireDialogs } from "./panels/dialogs.js";
import { wireHelp } from "./panels/help.js";
import { speak } from "./panels/messages.js";
import { Result } from "./panels/result.js";
import { Settings } from "./panels/settings.js";
import { showProgress, showStatus } from "./panels/status.js";
import { gameSlot, settingsSlot } from "./storage/slots.js";
import { reportTrouble } from "./storage/trouble.js";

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
  const engine = new EngineClient(runtime);

  reportTrouble(gameSlot, "game");
  reportTrouble(settingsSlot, "settings");
  const settings = new Settings();
  const board = new Board(byId("table"));
  const pointer = new Pointer(board);
  const keyboard = new Keyboard(board);
  const controller = new Controller(engine, board);
  const autoplay = new Autoplay(controller);
  const coach = new Coach(controller, board, autoplay);
  const hints = new Hints(controller, board);
  const result = new Result(board.table);
  const links = new Links(engine, controller);

  board.onSpeak = speak;
  controller.onCommand = () => autoplay.stop();
  controller.listeners.push((change) => {
    showStatus(change.view, controller.previous !== undefined);
    result.update(change);
  });
  settings.watch(() => {
    const { fourColour, leftHanded, speed, oneTap, safeHome, liveCoach, nudge } = settings.all;
    const { classList, dataset } = document.documentElement;
    classList.toggle("four-colour", fourColour === true);
    classList.toggle("left-handed", leftHanded === true);
    dataset.speed = `${speed}`;
    board.setLeftHanded(leftHanded === true);
    pointer.oneTap = oneTap === true;
    controller.safeHome = safeHome === true;
    hints.nudgeFirst = nudge === true;
    coach.setLive(liveCoach === true);
  });

  wireDialogs();
  wireHelp();
  const actions = {
    undo: () => controller.step("undo"),
    redo: () => controller.step("redo"),
    restart: () => controller.replace(() => controller.ask({ op: "restart" })),
    new: () => controller.replace(() => engine.ask({ op: "new" })),
    takeBack: () => controller.takeBack(),
    hint: () => hints.show(),
    finish: () => autoplay.finish(),
    stop: () => autoplay.stop(),
    repeat: () => speak(),
    help: () => openDialog("help"),
    coach: () => openDialog("coach"),
    ...coach.actions,
  };
  wireCommands(actions, keyboard.shortcuts, () => settings.all.plainKeys === true);

  const preview = controller.start(
    () => links.take(),
    (game) => links.offer(game),
  );
  if (preview) showStatus(preview, false);
  document.body.classList.toggle("returning", preview !== undefined);
  controller.inTurn(async () => {
    preloadCourts();
    if (controller.game && !release.embedded) offline.start();
  });
}

if (document.body.dataset.state === "loading") main();
