// The cards that show before the engine is up.

import { COLUMNS, isView } from "../board/view.js";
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
  /** @type {{faceDown: View, deals: FirstDeal[]}} the build writes this in, from first_deals.py */
  const { faceDown, deals } = JSON.parse("{{first_deals}}");
  if (location.hash || stored || !settings.dealsPlainGames) return { view: faceDown };
  const chosen = deals[Math.floor(Math.random() * deals.length)];
  return { view: turnedUp(faceDown, chosen), firstDeal: chosen.deal };
}

/**
 * @param {View} faceDown
 * @param {FirstDeal} first
 * @returns {View}
 */
function turnedUp(faceDown, { id, deal, faces, moves }) {
  const tops = Object.fromEntries(faces.split(" ").map((face, at) => [COLUMNS[at], face]));
  const piles = { ...faceDown.piles };
  for (const name of COLUMNS)
    piles[name] = piles[name].with(-1, [piles[name][+name - 1][0], tops[name]]);
  const listed = moves.map(([source, target, shows]) => ({
    source,
    target,
    count: 1,
    card: tops[source],
    shows,
  }));
  return { ...faceDown, id, deal, piles, moves: listed };
}
