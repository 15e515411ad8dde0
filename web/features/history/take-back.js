// The quick way back after a mis-tap on New game or Restart. It stays until the next move, or a while.

import { byId } from "../../ui/dom.js";
import { speak } from "../../ui/messages.js";
import { showButton } from "../../ui/status.js";
import { GAME } from "../../wording/words.js";

/** @import { App } from "../../game/app.js" */

const OFFERED_MS = 15_000;

/** @param {App} app */
export function takeBack({ controller, actions }) {
  /** @type {number | undefined} */
  let timer;

  controller.on("change", ({ offersTakeBack }) => {
    clearTimeout(timer);
    showButton("take-back", offersTakeBack);
    if (!offersTakeBack) return;
    speak(GAME.canTakeBack(), { after: true });
    const withdraw = () => showButton("take-back", byId("take-back").matches(":focus-within"));
    timer = setTimeout(withdraw, OFFERED_MS);
  });
  actions.takeBack = () => controller.send("take_back", {});
}
