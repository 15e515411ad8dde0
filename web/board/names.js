// Cards and piles in words, for screen readers.

import { COLUMNS } from "../view.js";

/** @import { View } from "../view.js" */

/** @type {Record<string, string>} */
const RANKS = { A: "Ace", T: "10", J: "Jack", Q: "Queen", K: "King" };
/** @type {Record<string, string>} */
const SUITS = { C: "clubs", D: "diamonds", H: "hearts", S: "spades" };

/** @param {string} card in notation */
export function cardName([rank, suit]) {
  return `${RANKS[rank] ?? rank} of ${SUITS[suit]}`;
}

/** @param {string} pile */
export function pileName(pile) {
  if (COLUMNS.includes(pile)) return `Column ${pile}`;
  const name = pile.length > 1 ? pile : `${SUITS[pile.toUpperCase()]} foundation`;
  return name[0].toUpperCase() + name.slice(1);
}

/**
 * A pile and what shows of it: "Column 3: 2 face down, 9 of spades, 8 of hearts".
 * @param {View} view
 * @param {string} pile
 */
export function describePile(view, pile) {
  const cards = view.piles[pile];
  const up = cards.flatMap(([, face]) => (face ? [cardName(face)] : []));
  const down = cards.length - up.length;
  let parts = up.slice(-1);
  if (pile === "stock") {
    const turnsOver = view.moves.some((move) => move.to === "stock");
    if (down) parts = [down === 1 ? "1 card" : `${down} cards`];
    else parts = turnsOver ? ["empty", "turns the waste over"] : ["empty"];
    if (view.turnoversLeft !== null) parts.push(`passes left: ${view.turnoversLeft}`);
  } else if (pile === "waste") {
    const [top, ...under] = up.slice(-view.fan).reverse();
    parts = top ? [top, ...under.map((name) => `over ${name}`)] : [];
  } else if (COLUMNS.includes(pile)) {
    parts = down ? [`${down} face down`, ...up] : up;
  }
  return `${pileName(pile)}: ${parts.join(", ") || "empty"}`;
}
