// What the page knows of a game. engine/klondike/page/view.py makes these shapes.

/**
 * A card: an opaque key, and its face if it is face up.
 * @typedef {[key: number, face?: string]} CardView
 */

/**
 * A legal move.
 * @typedef {object} MoveView
 * @property {string} move its notation
 * @property {string} from
 * @property {string} to
 * @property {number} count
 * @property {string} [card] the card that leads it; a draw has none
 * @property {string} words
 */

/**
 * @typedef {object} View
 * @property {"playing" | "won" | "stuck"} status
 * @property {number | null} deal
 * @property {string} rules in words
 * @property {string} rulesId
 * @property {string} id of the deck
 * @property {string} label for a deal that was proved winnable
 * @property {string | null} daily the date, if it is a daily deal
 * @property {number | null} score
 * @property {boolean} isVegas
 * @property {number} fan how many waste cards are spread
 * @property {number | null} turnoversLeft
 * @property {Record<string, CardView[]>} piles each from bottom to top
 * @property {MoveView[]} moves
 * @property {Record<"foundation" | "stock" | "hidden" | "moves", number>} stats
 * @property {boolean} canRedo
 * @property {boolean} canFinish
 */

/**
 * What the player tried, legal or not. The engine fills in whatever is left out.
 * @typedef {{from: string, to: string, card?: string}} Attempt
 */

export const COLUMNS = ["1", "2", "3", "4", "5", "6", "7"];
export const FOUNDATIONS = ["c", "d", "h", "s"];
export const PILES = ["stock", "waste", ...FOUNDATIONS, ...COLUMNS];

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
  const isMove = (/** @type {any} */ move) => PILES.includes(move?.from) && PILES.includes(move.to);
  return (
    cards.length === 52 &&
    cards.every(isCard) &&
    Array.isArray(view.moves) &&
    view.moves.every(isMove) &&
    Number.isInteger(view.fan) &&
    Number.isInteger(view.stats?.moves)
  );
}

/**
 * The view with a listed move's cards carried over, to show until the engine answers.
 * @param {View} view
 * @param {MoveView} move
 * @returns {View}
 */
export function withCardsMoved(view, { from, to, count, card }) {
  const taken = view.piles[from].slice(-count);
  const carried = card ? taken : taken.reverse().map(([key]) => /** @type {CardView} */ ([key]));
  const piles = {
    ...view.piles,
    [from]: view.piles[from].slice(0, -count),
    [to]: [...view.piles[to], ...carried],
  };
  return { ...view, piles, moves: [] };
}
