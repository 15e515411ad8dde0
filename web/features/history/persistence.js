// Asks the browser to keep the history, once there is one to lose.

import { isFirstTime } from "../../storage/values.js";
import { notice } from "../../ui/messages.js";
import { STORAGE } from "../../wording/words.js";

/** @import { App } from "../../game/app.js" */

/** @param {App} app */
export function persistence({ historyStore, actions }) {
  let hasAsked = false;
  historyStore.onAdded = async () => {
    if (hasAsked) return;
    hasAsked = true;
    // Chrome refuses in silence, and may agree on a later visit. Firefox asks the player each time.
    const isFirst = isFirstTime("persistenceAsked");
    if (!isFirst && /Firefox/.test(navigator.userAgent)) return;
    const isKept = await navigator.storage?.persist?.().catch(() => false);
    if (isFirst && !isKept && deletesIdleSites()) {
      notice(STORAGE.mayBeDeleted(), { label: STORAGE.export(), run: actions.export });
    }
  };
}

/** Safari does, and with it every browser on an iPhone; but not for a site on the home screen. */
function deletesIdleSites() {
  const isWebKit = /AppleWebKit/.test(navigator.userAgent) && !/Chrome\//.test(navigator.userAgent);
  const isInstalled = matchMedia("(display-mode: standalone)").matches;
  return isWebKit && !isInstalled && !Reflect.get(navigator, "standalone");
}
