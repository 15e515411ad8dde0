// The Hint button: the card, the place and the reason.

import { toast } from "../../ui/messages.js";
import { withProgress } from "../../ui/progress.js";
import { GAME } from "../../wording/words.js";

/** @import { App } from "../../game/app.js" */

const PLAYED_MOVE_MS = 160;

/** @param {App} app */
export function hints({ controller, board, autoplay, settings, actions }) {
  const button = document.querySelector('#controls [data-action="hint"]');
  controller.on("change", async ({ view }) => {
    if (!view.hasGoneRound) return void button?.classList.toggle("has-news", false);
    const found = await controller.runJob("can_turn_up", {});
    if (found !== undefined) button?.classList.toggle("has-news", found);
  });

  const refuse = () => toast(GAME.noHintYet());
  actions.playHint = refuse;
  actions.hint = async () => {
    autoplay.stop();
    const nudgeFirst = settings.all.nudge === true;
    const hint = await withProgress(GAME.findingMove(), (pace) =>
      controller.runJob("hint", { nudgeFirst }, pace),
    );
    // A card that the player has picked up meanwhile stays in their hand.
    if (!hint || board.isHolding) return;
    const { move, pile, line, said, spoken } = hint;
    board.putBack();
    if (hint.isLost) {
      const undo = { label: GAME.undo(), run: actions.undo };
      const coach = { label: GAME.coach(), run: actions.coach };
      toast(said, { stays: true, spoken, actions: [undo, coach] });
    } else if (pile) {
      toast(said, { stays: true, spoken });
    } else {
      // A move that was already on its way makes the hint out of date.
      const on = controller.view?.id;
      const safeHome = settings.all.safeHome === true;
      const play = () =>
        controller.view?.id === on ? autoplay.play(line, PLAYED_MOVE_MS, { safeHome }) : refuse();
      actions.playHint = () => controller.inTurn(play);
      const offer = { label: GAME.playHint(), run: actions.playHint };
      toast(said, { stays: true, spoken, actions: [offer], isButton: true });
    }
    if (move) board.pointOut(move);
    else if (pile) board.pointAt(pile, board.view.piles[pile].length);
    controller.send("note_help", { help: hint.help });
  };
}
