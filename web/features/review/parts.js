// Fetches a review part by part: the first verdict, and then the chances.

/** @import { Controller } from "../../game/controller.js" */
/** @import { HistoryStore } from "../../game/history-store.js" */

/**
 * @param {{controller: Controller, historyStore: HistoryStore}} app
 * @param {unknown} game a save, or an entry of the history
 * @param {AbortSignal} signal
 */
export async function* reviewParts({ controller, historyStore }, game, signal) {
  /** @type {number | null} */
  let known = null;
  while (true) {
    /** @type {import("../../bridge/messages.js").ReviewPart | undefined} */
    const part = await controller.runJob("review", { game, known }, { signal });
    if (!part) return;
    historyStore.keep(part.entries);
    yield part;
    if (part.isLast) return;
    known = (known ?? 0) + part.chances.length;
  }
}
