// New games under the player's settings. A winnable deal is looked for ahead of time.

import { toast } from "../../ui/messages.js";
import { cancelWork, withProgress } from "../../ui/progress.js";
import { GAME } from "../../wording/words.js";

/** @import { Operations, Level } from "../../bridge/messages.js" */
/** @import { App } from "../../game/app.js" */

/** @typedef {Operations["find"]["request"]} Find */

const DEALS_IN_HAND = 5;

/** @param {App} app */
export function dealer({ controller, settings, actions, openers }) {
  /** @type {string[]} the numbers of winnable deals for the search in `stockedFor` */
  let inHand = [];
  let stockedFor = "";
  let stocking = new AbortController();

  settings.watch(stockUp);
  actions.new = () => {
    const search = searchInSettings();
    return search ? dealFound(search, inHand.shift()) : deal({ rules: settings.rules });
  };
  openers.daily = (daily) => dealFound({ rules: settings.rules, daily });

  /** @returns {Find | undefined} */
  function searchInSettings() {
    const level = /** @type {Level | "random"} */ (settings.all.deals);
    return level === "random" ? undefined : { rules: settings.rules, level };
  }

  /** Finds the next deals while the player plays. */
  async function stockUp() {
    stocking.abort();
    stocking = new AbortController();
    const { signal } = stocking;
    const search = searchInSettings();
    const wanted = JSON.stringify(search ?? null);
    if (wanted !== stockedFor) inHand = [];
    stockedFor = wanted;
    while (search && inHand.length < DEALS_IN_HAND) {
      const found = await controller.runJob("find", search, { signal, until: "done" });
      if (!found) return;
      inHand.push(found);
    }
  }

  /**
   * @param {Find} search
   * @param {string} [found]
   */
  async function dealFound(search, found) {
    stocking.abort();
    found ??= await withProgress(
      GAME.findingDeal(),
      (pace) => controller.runJob("find", search, { ...pace, until: "game" }),
      { firm: true },
    );
    if (found) deal({ ...search, number: found });
    stockUp();
  }

  /** @param {Operations["new"]["request"]} fields */
  async function deal(fields) {
    cancelWork();
    const turn = await controller.send("new", fields);
    // The table has not changed, so the reason has to be seen.
    if (turn && !turn.events.length) toast(turn.said);
    if (turn?.events.includes("finished")) toast(turn.said.slice(-1), { spoken: [] });
  }
}
