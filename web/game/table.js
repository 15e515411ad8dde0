// Joins the board and the status bar to the game: attempts go in, and views come out.

import { isView, previewOfFormat1, withCardsMoved } from "../board/view.js";
import { format1, tableSlot } from "../storage/slots.js";
import { setAttribute } from "../ui/dom.js";
import { clearToast, speak, toast } from "../ui/messages.js";
import { showStatus } from "../ui/status.js";
import { GAME } from "../wording/words.js";

/** @import { Board } from "../board/board.js" */
/** @import { Gesture } from "../board/view.js" */
/** @import { Game } from "./game.js" */

/**
 * @param {Game} game
 * @param {Board} board
 * @param {() => boolean} sendsSafeCardsHome
 */
export function joinTable(game, board, sendsSafeCardsHome) {
  /** @type {string | undefined} the view on which a move was made before the engine was up */
  let pendingOn;

  // Until the engine is up, input goes straight to the stored cards.
  board.inTurn = (input) => (game.view ? game.queue.add(input) : input());
  game.queue.onBusy = (busy) => {
    setAttribute(board.table.root, "aria-busy", busy && game.view ? "true" : undefined);
  };
  board.onSpeak = speak;
  board.onAsk = (source, before) =>
    game.run(async () => speak([...before, (await game.ask("options", { source })).said]));

  board.onAttempt = (gesture) => {
    game.interrupt();
    const on = board.view.id;
    if (game.view || showPending(gesture)) {
      game.play("move", { ...gesture, on, safeHome: sendsSafeCardsHome() });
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
    const entrance = events.includes("dealt")
      ? "deal"
      : events.includes("opened")
        ? "none"
        : "glide";
    // A pending move stays on the table: its own answer is next in the queue.
    if (pendingOn !== view.id) board.show(view, entrance);
    pendingOn = undefined;
    document.body.dataset.state = view.status;
    showStatus(view);
    clearToast();
    speak(said);
  });

  const stored = tableSlot.read()?.view ?? previewOfFormat1(format1.game.read()?.view);
  if (!isView(stored)) return;
  board.show(stored, "none");
  showStatus(stored);
  document.body.classList.add("returning");
}
