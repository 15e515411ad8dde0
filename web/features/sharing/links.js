// Opens the game that the address names, and clears the address.

import { Refusal } from "../../bridge/client.js";
import { afterPanels, confirmed } from "../../ui/dialogs.js";
import { notice } from "../../ui/messages.js";
import { SHARING } from "../../wording/words.js";

/** @import { App } from "../../game/app.js" */

// Just over the engine's limit, so that it refuses huge input without being sent all of it.
export const MOST_SENT = 1_000_001;

/** @param {App} app */
export function links(app) {
  addEventListener("hashchange", async () => {
    /** @type {unknown} */
    let linked;
    await app.game.run(async () => {
      linked = await takeLink(app);
    });
    if (linked) offerGame(app, linked);
  });
}

/**
 * The game of the address, if it names one.
 * @param {App} app
 */
export async function takeLink({ game, preferences }) {
  const fragment = location.hash.slice(1, 1 + MOST_SENT);
  if (!fragment) return undefined;
  history.replaceState(null, "", location.pathname + location.search);
  try {
    return (await game.ask("read", { fragment, rules: preferences.rules })).save;
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    notice(SHARING.badLink({ reason: [error.sentence] }));
    return undefined;
  }
}

/**
 * Opens a game, but asks first if another is under way.
 * @param {App} app
 * @param {unknown} offered
 */
export async function offerGame({ game }, offered) {
  await new Promise((resolve) => afterPanels(() => resolve(undefined)));
  if (game.view?.isUnderWay && !(await confirmed("replace"))) return;
  game.open("open_game", { game: offered });
}
