// The quick ways back to a game: after a mis-tap on New game or Restart, and after a detour.

import { byId } from "../../ui/dom.js";
import { speak } from "../../ui/messages.js";
import { showButton } from "../../ui/status.js";
import { GAME } from "../../wording/words.js";

/** @import { App } from "../../game/app.js" */

const OFFERED_MS = 15_000;

/** @param {App} app */
export function waysBack({ controller, actions }) {
  /** @type {number | undefined} */
  let timer;

  controller.on("update", ({ offer, events }) => {
    if (!offer && !events.length) return;
    clearTimeout(timer);
    showButton("take-back", offer === "take_back");
    showButton("waiting", offer === "waiting");
    if (offer) speak(offer === "waiting" ? GAME.isWaiting() : GAME.canTakeBack(), { after: true });
    const withdraw = () => showButton("take-back", byId("take-back").matches(":focus-within"));
    if (offer === "take_back") timer = setTimeout(withdraw, OFFERED_MS);
  });
  actions.takeBack = () => controller.send("take_back", {});
  actions.goBack = () => controller.send("go_back", {});
}
