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
import { Dealer } from "./dealer.js";
import { byId, nextPaint } from "./dom.js";
import { Hints } from "./hints.js";
import { Links } from "./links.js";
import { Offline } from "./offline.js";
import { wireIncomingDeals, wireSharing } from "./panels/deals.js";
import { openDialog, wireDialogs } from "./panels/dialogs.js";
import { wireHelp } from "./panels/help.js";
import { speak } from "./panels/messages.js";
import { Result } from "./panels/result.js";
import { Settings } from "./panels/settings.js";
import { showStatistics } from "./panels/statistics.js";
import { showProgress, showStatus } from "./panels/status.js";
import { wireTransfer } from "./panels/transfer.js";
import { Ledger } from "./storage/ledger.js";
import { gameSlot, settingsSlot } from "./storage/slots.js";
import { reportTrouble } from "./storage/trouble.js";

/** @import { Release } from "./bridge/download.js" */
/** @import { View } from "./view.js" */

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

  const ledger = new Ledger();
  reportTrouble(ledger.slot, "statistics");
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
  const dealer = new Dealer(engine, controller, settings);
  const result = new Result(board.table);
  const links = new Links(engine, controller);

  board.onSpeak = speak;
  controller.onCommand = () => autoplay.stop();
  coach.onHelp = () => controller.game && ledger.noteCoach(controller.game.view);
  const status = (/** @type {View} */ view) =>
    showStatus(view, {
      canTakeBack: controller.previous !== undefined,
      carried: view.isVegas && settings.all.carry ? ledger.carried(view) : undefined,
    });
  controller.listeners.push((change) => {
    ledger.note(change, settings.all.carry === true);
    status(change.view);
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
    dealer.stockUp();
    if (controller.game) status(controller.game.view);
  });

  wireDialogs();
  wireHelp();
  wireIncomingDeals(engine, dealer, controller, (game) => links.offer(game));
  wireSharing(controller);
  wireTransfer(engine, controller, settings, ledger);
  byId("statistics").addEventListener("opening", () =>
    showStatistics(ledger.all, controller.game?.view),
  );
  const actions = {
    undo: () => controller.step("undo"),
    redo: () => controller.step("redo"),
    restart: () => controller.replace(() => controller.ask({ op: "restart" })),
    new: () => dealer.newGame(),
    daily: () => dealer.daily(),
    takeBack: () => controller.takeBack(),
    hint: () => hints.show(),
    finish: () => autoplay.finish(),
    stop: () => autoplay.stop(),
    repeat: () => speak(),
    help: () => openDialog("help"),
    coach: () => openDialog("coach"),
    ...coach.actions,
  };
  wireCommands(actions, keyboard.shortcuts, {
    plainKeysAreOn: () => settings.all.plainKeys === true,
    inTurn: (run) => board.inTurn(run),
  });

  const preview = controller.start(
    () => links.take(),
    (game) => links.offer(game),
    dealer.rules,
  );
  if (preview) status(preview);
  document.body.classList.toggle("returning", preview !== undefined);
  controller.inTurn(async () => {
    preloadCourts();
    if (controller.game && !release.embedded) offline.start();
  });
}

if (document.body.dataset.state === "loading") main();
