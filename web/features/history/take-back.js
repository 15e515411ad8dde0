// The quick way back after a slip on New game or Restart. It stays until the next move, or a while.

import { byId } from "../../ui/dom.js";
import { speak } from "../../ui/messages.js";
import { showButton } from "../../ui/status.js";
import { GAME } from "../../wording/words.js";

/** @import { App } from "../../game/app.js" */

const OFFERED_MS = 15_000;

/** @param {App} app */
export function takeBack({ game, actions }) {
  /** @type {unknown} the save of the game that was left */
  let left;
  /** @type {number | undefined} */
  let timer;

  /** @param {unknown} save */
  function offer(save) {
    left = save;
    clearTimeout(timer);
    showButton("take-back", Boolean(save));
    if (!save) return;
    speak(GAME.canTakeBack(), { after: true });
    timer = setTimeout(() => byId("take-back").matches(":focus-within") || offer(null), OFFERED_MS);
  }

  // A second slip deals over an untouched game, and must not push out the first.
  game.onChange(({ events, before }) =>
    offer(events.includes("left") ? before : events.includes("dealt") ? left : null),
  );
  actions.takeBack = () => left && game.open("take_back", { game: left });
}
