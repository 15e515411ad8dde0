// The coach. It looks at hidden cards, so it speaks only when asked.

import { openDialog } from "../../ui/dialogs.js";
import { speak, toast } from "../../ui/messages.js";
import { withProgress } from "../../ui/working.js";
import { COACH } from "../../wording/words.js";
import { LiveCoach } from "./live.js";

/** @import { Finding, Judgement, Operations } from "../../bridge/messages.js" */
/** @import { App } from "../../game/app.js" */
/** @import { Action } from "../../ui/messages.js" */

const SHOWN_MOVE_MS = 420;

/** @param {App} app */
export function coach({ game, board, autoplay, preferences, actions }) {
  const live = new LiveCoach(game);
  preferences.watch(() => live.turn(preferences.all.liveCoach === true));
  Object.assign(actions, {
    coach: () => openDialog("coach"),
    canWin: () => ask("judge", () => false),
    winningMove: () => ask("judge", showMove),
    showWin: () => ask("judge", showWin),
    review: () => ask("review", goBack),
  });

  /**
   * @template {"judge" | "review"} Op
   * @param {Op} op
   * @param {(reply: Operations[Op]["reply"], longer?: Action) => boolean} show
   *   acts on the answer; false leaves it to be told in words
   */
  async function ask(op, show, effort = 0) {
    game.interrupt();
    // Two searches would keep dropping each other's work.
    live.pause();
    const question = /** @type {"judge"} */ (op);
    const reply = await withProgress(COACH.looking(), (pace) =>
      game.think(question, { effort }, pace),
    );
    if (!reply?.canGoOn) game.ask("rest", {}).catch(() => {});
    live.refresh();
    if (!reply) return;
    game.noteHelp("coach");
    const longer = { label: COACH.longer(), run: () => ask(op, show, effort + 1) };
    const action = reply.canGoOn ? longer : undefined;
    if (!show(reply, action)) toast(reply.said, { stays: true, actions: action && [action] });
  }

  /** @param {Judgement} judgement */
  function showMove({ win }) {
    if (!win) return false;
    board.pointOut(win.move);
    toast(win.said, { stays: true });
    return true;
  }

  /** @param {Judgement} judgement */
  function showWin({ line }) {
    if (!line.length) return false;
    speak(COACH.showingWin({ count: line.length }));
    autoplay.play(line, SHOWN_MOVE_MS);
    return true;
  }

  /**
   * @param {Finding} finding
   * @param {Action} [longer]
   */
  function goBack({ backTo, win, lostBy, said }, longer) {
    if (backTo === undefined || !win) return false;
    // Searching longer needs the whole game again.
    const action = longer && { ...longer, run: () => game.play("redo", {}).then(longer.run) };
    game.play("rewind", { to: backTo }).then((done) => {
      if (!done) return;
      board.pointOut(win.move);
      if (lostBy) board.markLoser(lostBy);
      toast([said, win.said, COACH.redoReturns()], { stays: true, actions: action && [action] });
    });
    return true;
  }
}
