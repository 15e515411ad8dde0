// The review of a game. While it is open the table shows that game's past, and not the one in play.

import { closeDialogs, openDialog } from "../../ui/dialogs.js";
import { byId, whileBusy } from "../../ui/dom.js";
import { showStatus } from "../../ui/status.js";
import { Graph } from "./graph.js";
import { showReview, stepsOf } from "./panel.js";
import { Playback } from "./playback.js";
import { ReviewState } from "./state.js";

/** @import { PastPosition } from "../../bridge/messages.js" */
/** @import { App } from "../../game/app.js" */

/** @type {Record<string, string>} */
const KEYS = { ArrowLeft: "back", ArrowRight: "on", PageUp: "previousMark", PageDown: "nextMark" };

/** @param {App} app */
export function review({ controller, historyStore, board, autoplay, actions, openers }) {
  const dialog = byId("review", HTMLDialogElement);
  const graph = new Graph();
  /** @type {ReviewState | undefined} */
  let state;
  /** @type {PastPosition | undefined} */
  let onTable;

  const playback = new Playback(() => state);

  openers.review = open;
  openers.replay = (subject) => whileBusy(dialog, open(subject, true));
  actions.review = () => controller.inTurn(() => whileBusy(dialog, open(controller.save)));

  /** @param {unknown} subject */
  async function open(subject, isReplay = false) {
    autoplay.stop();
    const last = await controller.ask("past_position", {
      game: subject,
      at: Number.MAX_SAFE_INTEGER,
    });
    state?.close();
    const opened = new ReviewState(controller, subject, last, isReplay);
    state = opened;
    onTable = undefined;
    opened.onNews = () => state === opened && dialog.open && show(opened);
    byId("review-list").replaceChildren();
    dialog.classList.toggle("replay", isReplay);
    openDialog("review");
    show(opened);
    if (isReplay) playback.begin();
    else opened.work().then((entries) => historyStore.keep(entries));
  }

  /** @param {ReviewState} shown */
  function show(shown) {
    const { position, at, marks } = shown;
    showReview(shown, graph);
    if (position !== onTable) {
      const isNextTo = onTable && Math.abs(onTable.view.stats.moves - at) === 1;
      board.show(position.view, isNextTo ? "glide" : "none");
      showStatus(position.view);
      onTable = position;
    }
    const isBad = marks.some((mark) => mark.at === at && /mistake|losing/.test(mark.kind));
    if (isBad && position.next) board.markLoser(position.next);
  }

  dialog.addEventListener("close", () => {
    if (dialog.open) return;
    playback.pause();
    state?.close();
    state = undefined;
    if (!controller.view || board.view.id === controller.view.id) return;
    board.show(controller.view, "none");
    showStatus(controller.view);
  });
  // Another tab, or a link, has taken the table.
  controller.on("change", () => dialog.close());

  /** @param {string} name */
  const step = (name) => state && graph.onSeek(stepsOf(state)[name]);
  graph.onSeek = (at) => {
    playback.pause();
    state?.seek(at);
  };
  for (const button of dialog.querySelectorAll("[data-step]")) {
    button.addEventListener("click", () => step(button.getAttribute("data-step") ?? ""));
  }
  dialog.addEventListener("keydown", (event) => {
    if (!(event.key in KEYS) || event.altKey || event.metaKey) return;
    event.preventDefault();
    step(KEYS[event.key]);
  });

  const look = async () => {
    const game = state?.subject;
    const found = await state?.look();
    if (found) controller.send("note_help", { help: found.help, game });
  };
  byId("review-look").onclick = look;
  byId("review-longer").onclick = look;
  byId("review-try").onclick = () => branch(true);
  byId("review-branch").onclick = async () => (await branch(false)) && actions.winningMove();

  /** @param {boolean} isRetry */
  function branch(isRetry) {
    if (!state || !closeDialogs()) return false;
    return controller.send("branch", { game: state.subject, at: state.at, isRetry });
  }
}
