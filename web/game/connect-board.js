// Joins the board and the status bar to the controller: attempts go in, and views come out.

import { keepMessagesClear } from "../board/clear-spot.js";
import { withCardsMoved } from "../board/view.js";
import { byId } from "../ui/dom.js";
import { clearToast, onToastGone, speak, toast } from "../ui/messages.js";
import { showStatus } from "../ui/status.js";
import { GAME } from "../wording/words.js";

/** @import { Gesture } from "../bridge/messages.js" */
/** @import { App } from "./app.js" */

/** @param {App} app */
export function connectBoard({ controller, board, settings, actions }) {
  /** @type {string | undefined} the view on which a move was made before the engine was up */
  let pendingOn;

  board.inTurn = (input) => controller.inTurn(input, { isOnCards: true });
  board.onSpeak = speak;
  board.onOutdated = clearToast;
  onToastGone(() => board.stopPointing());
  board.onAsk = async (source, before) => {
    const { selection } = board;
    const options = await controller.runJob("options", { source });
    // Cards that have been put down meanwhile have had their own answer.
    if (options && board.selection === selection) speak([...before, options]);
  };
  board.onSweep = () => actions.sweep();
  board.onAttempt = (gesture) => {
    const attempt = { gesture, on: board.view.id, safeHome: settings.all.safeHome === true };
    if (controller.view || showPending(gesture)) {
      controller.send("move", attempt);
    } else {
      board.putBack();
      toast(GAME.stillStarting());
    }
  };

  /**
   * Before the engine is up, one move from the stored list can be made.
   * @param {Gesture} gesture
   */
  function showPending({ source, target, card }) {
    const draw = board.view.moves.find((move) => !move.card);
    const move = source === "stock" ? draw : board.moveTo(target, { pile: source, card });
    if (!move) return false;
    pendingOn = board.view.id;
    board.show(withCardsMoved(board.view, move), "glide");
    board.renderer.mark("pending", move.target, move.count);
    speak(GAME.pending());
    return true;
  }

  controller.onRefusal = () => {
    if (controller.view && !document.body.dataset.review) board.refuse(controller.view);
  };
  controller.on("change", ({ view, said, events }) => {
    const entrance = events.includes("opened") ? "none" : "glide";
    // A pending move stays on the table: its own answer is next in the queue.
    if (pendingOn !== view.id) board.show(view, events.includes("dealt") ? "deal" : entrance);
    pendingOn = undefined;
    document.body.dataset.state = view.status;
    clearToast();
    speak(view.canFinish && byId("finish").hidden ? [...said, GAME.canFinish()] : said);
  });
  controller.on("update", ({ view }) => view.id === board.view.id && showStatus(view));
  controller.on("update", keepMessagesClear(board.renderer));
}
