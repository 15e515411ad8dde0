// The review of a game. While it is open the table shows that game's past, and not the one in play.

import { closeDialogs, openDialog } from "../../ui/dialogs.js";
import { byId } from "../../ui/dom.js";
import { showStatus } from "../../ui/status.js";
import { Graph } from "./graph.js";
import { showStudy, stepsOf } from "./panel.js";
import { Playback } from "./playback.js";
import { Study } from "./study.js";

/** @import { Scene } from "../../bridge/messages.js" */
/** @import { App } from "../../game/app.js" */

/** @type {Record<string, string>} */
const KEYS = { ArrowLeft: "back", ArrowRight: "on", PageUp: "previousMark", PageDown: "nextMark" };

/** @param {App} app */
export function review({ game, past, board, actions, openers }) {
  const dialog = byId("review", HTMLDialogElement);
  const graph = new Graph();
  /** @type {Study | undefined} */
  let study;
  /** @type {Scene | undefined} */
  let onTable;

  const playback = new Playback(() => study);

  openers.review = open;
  openers.replay = (subject) => open(subject, true);
  actions.review = () => {
    game.interrupt();
    game.run(() => open(game.save));
  };

  /** @param {unknown} subject */
  async function open(subject, isReplay = false) {
    const last = await game.ask("scene", { game: subject, at: Number.MAX_SAFE_INTEGER });
    study?.close();
    const opened = new Study(game, subject, last, isReplay);
    study = opened;
    onTable = undefined;
    opened.onNews = () => study === opened && dialog.open && show(opened);
    byId("review-list").replaceChildren();
    dialog.classList.toggle("replay", isReplay);
    openDialog("review");
    show(opened);
    if (isReplay) playback.begin();
    else opened.work().then((filed) => past.archive.keep(filed));
  }

  /** @param {Study} shown */
  function show(shown) {
    const { scene, at, marks } = shown;
    showStudy(shown, graph);
    if (scene !== onTable) {
      const isNextTo = onTable && Math.abs(onTable.view.stats.moves - at) === 1;
      board.show(scene.view, isNextTo ? "glide" : "none");
      showStatus(scene.view);
      onTable = scene;
    }
    const isBad = marks.some((mark) => mark.at === at && /mistake|losing/.test(mark.kind));
    if (isBad && scene.next) board.markLoser(scene.next);
  }

  dialog.addEventListener("close", () => {
    if (dialog.open) return;
    playback.pause();
    study?.close();
    study = undefined;
    if (!game.view || board.view === game.view) return;
    board.show(game.view, "none");
    showStatus(game.view);
  });
  // Another tab, or a link, has taken the table.
  game.onChange(() => dialog.close());

  /** @param {string} name */
  const step = (name) => study && graph.onSeek(stepsOf(study)[name]);
  graph.onSeek = (at) => {
    playback.pause();
    study?.seek(at);
  };
  for (const button of dialog.querySelectorAll("[data-step]")) {
    button.addEventListener("click", () => step(button.getAttribute("data-step") ?? ""));
  }
  dialog.addEventListener("keydown", (event) => {
    if (!(event.key in KEYS) || event.altKey || event.metaKey) return;
    event.preventDefault();
    step(KEYS[event.key]);
  });

  const look = async () => past.archive.keep((await study?.look())?.filed ?? []);
  byId("review-look").onclick = look;
  byId("review-longer").onclick = look;
  byId("review-try").onclick = () => branch(true);
  byId("review-branch").onclick = async () => (await branch(false)) && actions.winningMove();

  /** @param {boolean} isLesson */
  function branch(isLesson) {
    if (!study || !closeDialogs()) return false;
    return game.open("branch", { game: study.subject, at: study.at, isLesson });
  }
}
