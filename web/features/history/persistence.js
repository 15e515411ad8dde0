// Asks the browser to keep the history, once there is one to lose.

import { isFirstTime } from "../../storage/values.js";
import { notice } from "../../ui/messages.js";
import { STORAGE } from "../../wording/words.js";

/** @import { App } from "../../game/app.js" */

/** @param {App} app */
export function persistence({ historyStore, actions }) {
  historyStore.database.onAdded = async () => {
    // Firefox asks the player each time.
    if (!isFirstTime("persistenceAsked")) return;
    const isKept = await navigator.storage?.persist?.().catch(() => false);
    if (!isKept && deletesIdleSites()) {
      notice(STORAGE.mayBeDeleted(), { label: STORAGE.export(), run: actions.export });
    }
  };
}

/** Safari does, and with it every browser on an iPhone; but not for a site on the home screen. */
function deletesIdleSites() {
  const isWebKit = /AppleWebKit/.test(navigator.userAgent) && !/Chrome\//.test(navigator.userAgent);
  return isWebKit && !matchMedia("(display-mode: standalone)").matches;
}
