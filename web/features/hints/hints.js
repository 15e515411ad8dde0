// The Hint button: the card, the place and the reason.

import { toast } from "../../ui/messages.js";
import { withProgress } from "../../ui/working.js";
import { GAME } from "../../wording/words.js";

/** @import { View } from "../../bridge/messages.js" */
/** @import { App } from "../../game/app.js" */

const PLAYED_MOVE_MS = 160;

/** @param {App} app */
export function hints({ game, board, autoplay, preferences, actions }) {
  /** @type {View | undefined} */
  let nudgedOn;

  actions.hint = async () => {
    game.interrupt();
    const hint = await withProgress(GAME.findingMove(), (pace) => game.think("hint", {}, pace));
    // A card that the player has picked up meanwhile stays in their hand.
    if (!hint || board.isHolding) return;
    const isRepeat = nudgedOn === game.view;
    nudgedOn = game.view;
    const { move, line } = hint;
    const warning = hint.warning ?? [];
    const [reason, spoken] = [[hint.reason, warning].flat(), [hint.spoken, warning].flat()];
    board.putBack();
    if (hint.isLost) {
      if (move) board.pointOut(move);
      const undo = { label: GAME.undo(), run: actions.undo };
      const coach = { label: GAME.coach(), run: actions.coach };
      toast(reason, { stays: true, spoken, actions: [undo, coach] });
    } else if (move && preferences.all.nudge && !isRepeat) {
      const pile = move.card ? move.source : "stock";
      board.table.mark("hint", pile, board.view.piles[pile].length);
      toast(hint.nudge, { stays: true, spoken: hint.spokenNudge });
    } else if (move) {
      board.pointOut(move);
      // A move that was already on its way makes the line out of date.
      const on = game.view;
      const safeHome = preferences.all.safeHome === true;
      const run = () =>
        game.queue.add(() => game.view === on && autoplay.play(line, PLAYED_MOVE_MS, { safeHome }));
      toast(reason, {
        stays: true,
        spoken,
        actions: [{ label: GAME.playHint(), run }],
        isButton: true,
      });
      actions.playHint = run;
    }
    if (!isRepeat) game.noteHelp("hint");
  };
}
