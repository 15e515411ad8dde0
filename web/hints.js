// The Hint button: the card, the place and the reason.

import { toast, uncoverMarks } from "./panels/messages.js";

/** @import { Board } from "./board/board.js" */
/** @import { HintReply } from "./bridge/protocol.js" */
/** @import { Controller } from "./controller.js" */

/**
 * @param {Controller} controller
 * @param {Board} board
 */
export function showHint(controller, board) {
  controller.onCommand();
  controller.inTurn(async () => {
    /** @type {HintReply} */
    const { move, reason } = await controller.ask({ op: "hint" });
    board.pointOut(move);
    toast(reason, { stays: true, spoken: `Hint: ${move.words}. ${reason}` });
    uncoverMarks();
  });
}
