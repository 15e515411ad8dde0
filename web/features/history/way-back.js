// The way back to a game: after a mis-tap on New game or Restart, or once it was set aside.

import { byId } from "../../ui/dom.js";
import { speak } from "../../ui/messages.js";
import { showIf } from "../../ui/status.js";
import { GAME } from "../../wording/words.js";

/** @import { App } from "../../game/app.js" */

const OFFERED_MS = 15_000;

/** @param {App} app */
export function wayBack({ controller, actions }) {
  /** @type {number | undefined} */
  let timer;
  /** @type {string | null} */
  let offered = null;

  controller.on("update", ({ offer, events }) => {
    if (offer === offered && !events.length) return;
    offered = offer;
    clearTimeout(timer);
    showIf("take-back", offer === "previous");
    showIf("waiting", offer === "waiting");
    if (offer) speak(offer === "waiting" ? GAME.isWaiting() : GAME.canTakeBack(), { after: true });
    const withdraw = () => showIf("take-back", byId("take-back").matches(":focus-within"));
    if (offer === "previous") timer = setTimeout(withdraw, OFFERED_MS);
  });
  actions.goBack = () => controller.send("go_back", {});
}
