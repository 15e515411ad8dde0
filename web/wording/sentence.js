// Turns a sentence, the engine's or the page's, into words.

import { CONTEXT_ENDS, isolated, locale, translated } from "./catalogue.js";

/** @import { CardBlank, Sentence } from "../bridge/messages.js" */

/** @typedef {string | CardBlank} Part */

const ITEMS = text("{first}, {second}");
const CLAUSES = text("{first}; {second}");

/**
 * A whole sentence with named blanks.
 * @param {string} english
 * @param {string} [plural] for when the blank `count` is not one
 * @returns {(blanks?: Sentence["blanks"]) => Sentence}
 */
export function text(english, plural) {
  return (blanks = {}) => ({ text: english, plural, blanks });
}

/**
 * For a word that has more than one use, so that each use has a translation of its own.
 * @param {string} context tells translators which this is
 * @param {string} english
 */
export function textFor(context, english) {
  return text(context + CONTEXT_ENDS + english);
}

/**
 * The sentence with its blanks filled in, and its cards left as data.
 * @param {Sentence} sentence
 * @returns {Part[]}
 */
export function partsOf({ text, plural, blanks }) {
  const chosen = translated(text, plural, Number(blanks.count));
  return chosen.split(/\{(\w+)\}/).flatMap((piece, index) => {
    if (index % 2 === 0) return piece;
    const blank = blanks[piece] ?? "";
    // The first use of Intl would hold up the first paint.
    if (typeof blank === "number")
      return blank < 1000 && blank % 1 === 0 ? `${blank}` : blank.toLocaleString(locale());
    if (typeof blank === "string") return isolated(blank);
    if (!Array.isArray(blank)) return blank;
    return blank.flatMap((inner, at) => [at ? between(CLAUSES) : "", ...partsOf(inner)]);
  });
}

/**
 * For a sentence that names no card.
 * @param {Sentence} sentence
 */
export function plain(sentence) {
  return partsOf(sentence).join("");
}

/** @param {string[]} items */
export function listOf(items) {
  return items.join(between(ITEMS));
}

/**
 * What a language puts between two things.
 * @param {typeof ITEMS} pair
 */
function between(pair) {
  return translated(pair().text, undefined, 0).replace(/\{\w+\}/g, "");
}

/** An error whose message is for the player. */
export class ExplainedError extends Error {
  /** @param {Sentence} sentence */
  constructor(sentence) {
    super(sentence.text);
    this.sentence = sentence;
  }
}
