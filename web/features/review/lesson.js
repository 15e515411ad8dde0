// A mistake, tried again. Its advice stays on the table until the better line is played.

import { byId } from "../../ui/dom.js";
import { speak, toast, written } from "../../ui/messages.js";
import { showButton } from "../../ui/status.js";
import { language } from "../../wording/catalogue.js";

/** @import { Lesson } from "../../bridge/messages.js" */
/** @import { App } from "../../game/app.js" */

/** @param {App} app */
export function lesson({ game, board, actions }) {
  /** @type {Lesson | undefined} */
  let current;
  let isShowing = false;

  game.onChange(async ({ view, events }) => {
    current = undefined;
    if (events.includes("opened")) isShowing = false;
    if (!view.hasLesson) return showButton("lesson", false);
    current = await game.think("lesson", {}, {});
    if (!current?.isOver) return current && tell(current);
    const { said } = current;
    // A turn of its own would cut short the ending.
    if (view.status !== "playing") return showButton("lesson", false);
    if ((await game.play("end_lesson", {})) && said.length) toast(said, { stays: true });
  });

  language.addEventListener("change", () => current && !current.isOver && tell(current));

  /** @param {Lesson} state */
  function tell({ said, advice, backTo }) {
    const isAdvising = isShowing && advice !== null;
    const words = isAdvising ? [advice.said] : said;
    if (isAdvising && !board.isHolding) board.pointOut(advice.move);
    byId("lesson-text").replaceChildren(...written(words));
    showButton("lesson-show", !isShowing && advice !== null);
    showButton("lesson-back", backTo !== null);
    showButton("lesson", true);
    speak(words, { after: true });
  }

  actions.showBetter = () => {
    if (!current || isShowing) return;
    isShowing = true;
    tell(current);
    game.noteHelp("hint");
  };
  actions.retryLesson = () => {
    const to = current?.backTo;
    if (typeof to === "number") game.play("rewind", { to });
  };
  actions.endLesson = () => game.play("end_lesson", {});
}
