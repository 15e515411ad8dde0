// Turns a sentence, the engine's or the page's, into words. A translation would be looked up here.

/** @import { CardBlank, Sentence } from "../bridge/messages.js" */

/** @typedef {string | CardBlank} Part */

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
 * The sentence with its blanks filled in, and its cards left as data.
 * @param {Sentence} sentence
 * @returns {Part[]}
 */
export function partsOf({ text, plural, blanks }) {
  const chosen = plural && blanks.count !== 1 ? plural : text;
  return chosen.split(/\{(\w+)\}/).flatMap((piece, index) => {
    const blank = index % 2 ? blanks[piece] : piece;
    // The first use of Intl would hold up the first paint.
    if (typeof blank === "number") return blank < 1000 ? `${blank}` : blank.toLocaleString("en");
    if (!Array.isArray(blank)) return blank;
    return blank.flatMap((inner, at) => [at ? "; " : "", ...partsOf(inner)]);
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
  return items.join(", ");
}

/** An error whose message is for the player. */
export class Trouble extends Error {
  /** @param {Sentence} sentence */
  constructor(sentence) {
    super(sentence.text);
    this.sentence = sentence;
  }
}
