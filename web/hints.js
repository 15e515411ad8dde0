// The Hint button: the card, the place and the reason.

import { toast, uncoverMarks } from "./panels/messages.js";
import { withProgress } from "./panels/working.js";
import { think } from "./thinking.js";

/** @import { Board } from "./board/board.js" */
/** @import { GameState, HintReply } from "./bridge/protocol.js" */
/** @import { Controller } from "./controller.js" */

export class Hints {
  /** Whether the first press only says which pile to look at. */
  nudgeFirst = false;
  #controller;
  #board;
  /** @type {GameState | undefined} */
  #nudgedIn;

  /**
   * @param {Controller} controller
   * @param {Board} board
   */
  constructor(controller, board) {
    this.#controller = controller;
    this.#board = board;
  }

  async show() {
    const controller = this.#controller;
    controller.onCommand();
    await controller.idle();
    const nudges = this.nudgeFirst && this.#nudgedIn !== controller.game;
    this.#nudgedIn = controller.game;
    /** @type {HintReply | undefined} */
    const hint = await withProgress("Looking for a good move…", (options) =>
      think(controller, { op: "hint" }, options),
    );
    // A card that the player has picked up meanwhile stays in their hand.
    if (!hint || this.#board.isHolding) return;
    const { move, reason, nudge } = hint;
    if (nudges) {
      const pile = move.card ? move.from : "stock";
      this.#board.putBack();
      this.#board.table.mark("hint", pile, this.#board.view.piles[pile].length);
      toast(nudge, { stays: true });
    } else {
      this.#board.pointOut(move);
      toast(reason, { stays: true, spoken: `Hint: ${move.words}. ${reason}` });
    }
    uncoverMarks();
  }
}
