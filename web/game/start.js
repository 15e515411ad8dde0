// Finds the first game: the stored one, that of an earlier release or of a link, or a new one.

import { trouble } from "../storage/local.js";

/** @import { Choices, Turn } from "../bridge/messages.js" */
/** @import { Game } from "./game.js" */
/** @import { Past } from "./past.js" */

/**
 * @param {Game} game
 * @param {Past} past
 * @param {object} sources
 * @param {() => Promise<unknown>} sources.linked the game of the address, if it has one
 * @param {Choices} sources.rules for a new game
 * @param {number} [sources.firstDeal] the deal that a newcomer is already looking at
 * @returns {Promise<unknown>} the linked game, if another is under way and the player must choose
 */
export async function start(game, past, { linked, rules, firstDeal }) {
  past.archive.flush();
  const migration = await past.migrate();
  /** @type {Turn | undefined} */
  let turn = await game.resumeStored();
  if (!turn && migration.game) {
    const opened = await game.askToOpen("open_game", { game: migration.game });
    turn = { ...opened, said: [], events: ["resumed"] };
  }
  if (turn) game.keep(turn);
  const link = await linked();
  const mustAsk = link && turn?.view.isUnderWay;
  if (link && !mustAsk) turn = await game.askToOpen("open_game", { game: link });
  if (!turn && firstDeal) {
    const dealt = await game.ask("new", { rules, number: `${firstDeal}` });
    turn = { ...dealt, events: ["resumed"] };
  }
  await game.commit(turn ?? (await game.askToOpen("new", { rules })));
  if (!trouble.isFailing) migration.finish();
  return mustAsk ? link : undefined;
}
