// Joins the board and the status bar to the game: attempts go in, and views come out.

import { keepMessagesClear } from "../board/clear-spot.js";
import { withCardsMoved } from "../board/view.js";
import { byId, setAttribute } from "../ui/dom.js";
import { clearToast, speak, toast } from "../ui/messages.js";
import { showStatus } from "../ui/status.js";
import { GAME } from "../wording/words.js";

/** @import { Gesture } from "../board/view.js" */
/** @import { Turn } from "../bridge/messages.js" */
/** @import { App } from "./app.js" */

/** @param {App} app */
export function joinTable({ game, board, preferences, actions }) {
  /** @type {string | undefined} the view on which a move was made before the engine was up */
  let pendingOn;
  /** @type {{save: unknown, turn: Promise<Turn>} | undefined} */
  let drawAhead;

  // Until the engine is up, input goes straight to the stored cards.
  board.inTurn = (input) => (game.view ? game.queue.add(input) : input());
  game.queue.onBusy = (busy) => {
    setAttribute(board.table.root, "aria-busy", busy && game.view ? "true" : undefined);
  };
  board.onSpeak = speak;
  board.onAsk = (source, before) =>
    game.run(async () => speak([...before, (await game.ask("options", { source })).said]));

  board.onSweep = () => actions.sweep();
  /** @param {Gesture} gesture */
  const attemptOf = (gesture) => ({
    ...gesture,
    on: board.view.id,
    safeHome: preferences.all.safeHome === true,
  });
  // Asked as the finger lands, a draw is answered by the time it lifts. It counts only then.
  board.onStockPressed = () => {
    if (!game.view) return;
    drawAhead = {
      save: game.save,
      turn: game.ask("move", attemptOf({ source: "stock", target: "waste" })),
    };
    drawAhead.turn.catch(() => {});
  };
  board.onAttempt = (gesture) => {
    game.interrupt();
    const ahead = gesture.source === "stock" && drawAhead?.save === game.save && drawAhead;
    drawAhead = undefined;
    const attempt = attemptOf(gesture);
    if (ahead) {
      game.run(async () => game.commit(await ahead.turn));
    } else if (game.view || showPending(gesture)) {
      game.play("move", attempt);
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
    board.table.mark("pending", move.target, move.count);
    speak(GAME.pending());
    return true;
  }

  game.onRefusal(() => game.view && board.refuse(game.view));
  game.onChange(({ view, said, events }) => {
    const entrance = events.includes("opened") ? "none" : "glide";
    // A pending move stays on the table: its own answer is next in the queue.
    if (pendingOn !== view.id) board.show(view, events.includes("dealt") ? "deal" : entrance);
    pendingOn = undefined;
    document.body.dataset.state = view.status;
    const offersFinish = view.canFinish && byId("finish").hidden;
    showStatus(view);
    clearToast();
    speak(offersFinish ? [...said, GAME.canFinish()] : said);
  });
  game.onChange(keepMessagesClear(board.table));
}
