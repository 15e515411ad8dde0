// New games under the player's settings. A winnable deal is looked for ahead of time.

import { toast } from "../../ui/messages.js";
import { cancelWork, withProgress } from "../../ui/working.js";
import { GAME } from "../../wording/words.js";

/** @import { Choices, Find, Found, Level } from "../../bridge/messages.js" */
/** @import { App } from "../../game/app.js" */

const DEALS_IN_HAND = 5;

/** @param {App} app */
export function dealer({ game, preferences, actions, openers }) {
  /** @type {Found[]} winnable deals for the search in `stockedFor` */
  let inHand = [];
  let stockedFor = "";
  let stocking = new AbortController();

  preferences.watch(stockUp);
  actions.new = () => {
    const search = searchInSettings();
    return search ? dealFound(search, inHand.shift()) : deal(preferences.rules, {});
  };
  openers.daily = (daily) => dealFound({ rules: preferences.rules, daily });

  /** @returns {Find | undefined} */
  function searchInSettings() {
    const level = /** @type {Level | "random"} */ (preferences.all.deals);
    return level === "random" ? undefined : { rules: preferences.rules, level };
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
      const found = await game.think("find", search, { signal, outlastsMoves: true });
      if (!found) return;
      inHand.push(found);
    }
  }

  /**
   * @param {Find} search
   * @param {Found} [found]
   */
  async function dealFound(search, found) {
    stocking.abort();
    found ??= await withProgress(
      GAME.findingDeal(),
      (pace) => game.think("find", search, { ...pace, outlastsMoves: true }),
      { firm: true },
    );
    if (found) deal(search.rules, found);
    stockUp();
  }

  /**
   * @param {Choices} rules
   * @param {Found} found
   */
  function deal(rules, found) {
    cancelWork();
    game.interrupt();
    game.run(async () => {
      const turn = await game.askToOpen("new", { rules, ...found });
      await game.commit(turn);
      // The table has not changed, so the reason has to be seen.
      if (turn.events.includes("resumed")) toast(turn.said);
    });
  }
}
