// The Hint button: the card, the place and the reason.

import { toast } from "../../ui/messages.js";
import { withProgress } from "../../ui/working.js";
import { GAME } from "../../wording/words.js";

/** @import { View } from "../../bridge/messages.js" */
/** @import { App } from "../../game/app.js" */

/** @param {App} app */
export function hints({ game, board, preferences, actions }) {
  /** @type {View | undefined} */
  let nudgedOn;

  actions.hint = async () => {
    game.interrupt();
    const hint = await withProgress(GAME.findingMove(), (pace) => game.think("hint", {}, pace));
    // A card that the player has picked up meanwhile stays in their hand.
    if (!hint || board.isHolding) return;
    const isRepeat = nudgedOn === game.view;
    nudgedOn = game.view;
    if (preferences.all.nudge && !isRepeat) {
      const pile = hint.move.card ? hint.move.source : "stock";
      board.putBack();
      board.table.mark("hint", pile, board.view.piles[pile].length);
      toast(hint.nudge, { stays: true, spoken: hint.spokenNudge });
    } else {
      board.pointOut(hint.move);
      toast(hint.reason, { stays: true, spoken: hint.spoken });
    }
    if (!isRepeat) game.noteHelp("hint");
  };
}
