// The coach. It looks at hidden cards, so it speaks only when asked.

import { openDialog } from "../../ui/dialogs.js";
import { speak, toast } from "../../ui/messages.js";
import { withProgress } from "../../ui/progress.js";
import { COACH } from "../../wording/words.js";
import { liveCoach } from "./live.js";

/** @import { CoachAnswer } from "../../bridge/messages.js" */
/** @import { App } from "../../game/app.js" */

const SHOWN_MOVE_MS = 420;

/** @param {App} app */
export function coach(app) {
  const { controller, board, autoplay, actions } = app;
  const live = liveCoach(app);
  Object.assign(actions, {
    coach: () => openDialog("coach"),
    canWin: () => ask(offerMove),
    winningMove: () => ask(showMove),
    showWin: () => ask(showWin),
  });

  /** @param {(reply: CoachAnswer) => boolean} show acts on it; false leaves it to be told in words */
  async function ask(show, effort = 0) {
    autoplay.stop();
    // Two searches would keep dropping each other's work.
    live.pause();
    const reply = await withProgress(COACH.looking(), (pace) =>
      controller.runJob("ask_coach", { effort }, pace),
    );
    if (!reply?.canGoOn) controller.runJob("drop_search", {});
    if (!reply) return live.refresh();
    if (reply.help) controller.send("note_help", { help: reply.help });
    live.refresh();
    if (show(reply)) return;
    const { said, canGoOn, backTo: to } = reply;
    /** @type {import("../../ui/messages.js").Action[]} */
    const actions = canGoOn ? [{ label: COACH.longer(), run: () => ask(show, effort + 1) }] : [];
    if (to !== null)
      actions.push({ label: COACH.goBack(), run: () => controller.send("rewind", { to }) });
    toast(said, { stays: true, actions });
  }

  /** @param {CoachAnswer} answer */
  function showMove({ win }) {
    if (!win) return false;
    toast(win.said, { stays: true });
    board.pointOut(win.move);
    return true;
  }

  /** @param {CoachAnswer} answer */
  function offerMove(answer) {
    const show = { label: COACH.showMove(), run: () => showMove(answer) };
    if (answer.win) toast(answer.said, { stays: true, actions: [show] });
    return answer.win !== null;
  }

  /** @param {CoachAnswer} answer */
  function showWin({ line }) {
    if (!line.length) return false;
    speak(COACH.showingWin({ count: line.length }));
    autoplay.play(line, SHOWN_MOVE_MS);
    return true;
  }
}
