// Cards, piles and rules in words.

import { isolated, locale } from "./catalogue.js";
import { listOf, partsOf, plain } from "./sentence.js";
import { STATUS, TABLE } from "./words.js";

/** @import { RulesView, Sentence, View } from "../bridge/messages.js" */

/** @typedef {Record<string, (blanks?: Sentence["blanks"]) => Sentence>} Texts */

/** @param {string} card in notation */
export function cardName([rank, suit]) {
  const court = /** @type {Texts} */ (TABLE.ranks)[rank];
  const name = court ? plain(court()) : rank.replace("T", "10");
  return plain(/** @type {Texts} */ (TABLE.cards)[suit]({ rank: name }));
}

/**
 * With its cards by name, for a screen reader.
 * @param {Sentence} sentence
 */
export function spoken(sentence) {
  return partsOf(sentence)
    .map((part) => (typeof part === "string" ? part : cardName(part.card)))
    .join("");
}

/**
 * A pile and what shows of it: "Column 3: 2 face down, 9 of spades, 8 of hearts".
 * @param {View} view
 * @param {string} pile
 */
export function describePile(view, pile) {
  const cards = view.piles[pile];
  const up = cards.flatMap(([, face]) => face ?? []);
  const down = cards.length - up.length;
  const named = /** @type {Partial<Texts>} */ (TABLE.piles)[pile];
  let parts = up.slice(named ? -1 : 0).map(cardName);
  if (pile === "stock") {
    const turnsOver = view.moves.some((move) => move.target === "stock");
    parts = [plain(down ? TABLE.count({ count: down }) : TABLE.empty())];
    if (turnsOver) parts.push(plain(TABLE.turnsOver()));
    const { passes } = view.rules;
    if (passes) parts.push(plain(STATUS.pass({ pass: view.passNumber, passes })));
  } else if (pile === "waste") {
    const fanned = up.slice(-view.rules.draw, -1).reverse();
    parts.push(...fanned.map((card) => spoken(TABLE.over({ card: { card } }))));
  } else if (down) {
    parts.unshift(plain(TABLE.faceDown({ count: down })));
  }
  return (named ?? TABLE.column)({ column: pile, cards: listOf(parts) || plain(TABLE.empty()) });
}

/** @param {RulesView} rules */
export function rulesName({ draw, passes, score }) {
  const usual = { 1: STATUS.onePass, 3: STATUS.threePasses }[passes ?? 0] ?? STATUS.passes;
  const parts = [
    draw === 1 ? STATUS.drawOne() : STATUS.drawThree(),
    passes === null ? STATUS.unlimitedPasses() : usual({ count: passes }),
    ...(score ? [score === "vegas" ? STATUS.vegas() : STATUS.standard()] : []),
  ];
  return listOf(parts.map(plain));
}

/** @param {number | null} deal */
export function dealName(deal) {
  return plain(deal ? STATUS.deal({ deal: `${deal}` }) : STATUS.ownDeck());
}

/**
 * A figure, with a real minus sign.
 * @param {number} value
 */
export function amount(value) {
  const size = Math.abs(value);
  const digits = Number.isInteger(size) ? `${size}` : size.toLocaleString(locale());
  return value < 0 ? isolated(`−${digits}`) : digits;
}

/**
 * Nothing for the plain game's, which go without saying.
 * @param {RulesView} rules
 */
export function unusualRules(rules) {
  return rules.draw === 1 && !rules.passes && !rules.score ? "" : rulesName(rules);
}
