// The cards that show before the engine is up.

import { COLUMNS, FACE_DOWN, isView } from "../board/view.js";
import { format1, storedGame } from "../storage/values.js";

/** @import { FirstDeal, View } from "../bridge/messages.js" */
/** @import { Settings } from "./settings.js" */

/**
 * @param {Settings} settings
 * @returns {{view: View, firstDeal?: number}} `firstDeal` is for a newcomer, whose game it will be
 */
export function preview(settings) {
  const stored = storedGame.read() ?? format1.game.read();
  if (!location.hash && isView(stored?.view)) return { view: stored.view };
  if (location.hash || stored || !settings.dealsPlainGames) return { view: FACE_DOWN };
  /** @type {FirstDeal[]} the build writes this in, from first_deals.py */
  const deals = JSON.parse("{{first_deals}}");
  const chosen = deals[Math.floor(Math.random() * deals.length)];
  return { view: turnedUp(chosen), firstDeal: chosen.deal };
}

/**
 * @param {FirstDeal} first
 * @returns {View}
 */
function turnedUp({ id, deal, faces, moves }) {
  const tops = Object.fromEntries(faces.split(" ").map((face, at) => [COLUMNS[at], face]));
  const piles = { ...FACE_DOWN.piles };
  for (const name of COLUMNS)
    piles[name] = piles[name].with(-1, [piles[name][+name - 1][0], tops[name]]);
  const listed = moves.map(([source, target, shows]) => ({
    source,
    target,
    count: 1,
    card: tops[source],
    shows,
  }));
  return { ...FACE_DOWN, id, deal, piles, moves: listed };
}
