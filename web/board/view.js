// The piles of a view, and what the page may do with a view before the engine is up.

/** @import { MoveView, View } from "../bridge/messages.js" */

/** @typedef {View["piles"][string][number]} CardView */

export const COLUMNS = ["1", "2", "3", "4", "5", "6", "7"];
export const FOUNDATIONS = ["c", "d", "h", "s"];
export const PILES = ["stock", "waste", ...FOUNDATIONS, ...COLUMNS];

/** @type {View} the build writes this in, from first_deals.py */
export const FACE_DOWN = JSON.parse("{{face_down}}");
/** @type {View} */
export const BARE_TABLE = { ...FACE_DOWN, piles: Object.fromEntries(PILES.map((it) => [it, []])) };

/**
 * Whether stored data has the shape of a view, so that it is safe to draw.
 * @param {any} view
 * @returns {view is View}
 */
export function isView(view) {
  if (!PILES.every((pile) => Array.isArray(view?.piles?.[pile]))) return false;
  const cards = PILES.flatMap((pile) => view.piles[pile]);
  const isCard = (/** @type {unknown} */ card) =>
    Array.isArray(card) &&
    card[0] in cards &&
    (card.length === 1 || /^[A2-9TJQK][CDHS]$/.test(card[1]));
  const isMove = (/** @type {any} */ move) =>
    PILES.includes(move?.source) && PILES.includes(move.target);
  return (
    cards.length === 52 &&
    cards.every(isCard) &&
    Array.isArray(view.moves) &&
    view.moves.every(isMove) &&
    Number.isInteger(view.rules?.draw) &&
    Number.isInteger(view.stats?.moves)
  );
}

/**
 * The view with a listed move's cards carried over, to show until the engine answers.
 * @param {View} view
 * @param {MoveView & {shows?: string}} move a newcomer's first deal says what each move shows
 * @returns {View}
 */
export function withCardsMoved(view, { source, target, count, card, shows }) {
  const taken = view.piles[source].slice(-count);
  const carried = card ? taken : taken.reverse().map(([key]) => /** @type {CardView} */ ([key]));
  const piles = {
    ...view.piles,
    [source]: view.piles[source].slice(0, -count),
    [target]: [...view.piles[target], ...carried],
  };
  const shownIn = card ? source : target;
  const [key] = piles[shownIn].at(-1) ?? [];
  if (shows && key !== undefined) piles[shownIn] = piles[shownIn].with(-1, [key, shows]);
  return { ...view, piles, moves: [] };
}
