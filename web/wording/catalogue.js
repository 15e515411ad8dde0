// The catalogue in use, which platform/early.js has loaded before any other script runs.

/** @import { Language } from "../platform/language.js" */

/**
 * @typedef {object} Catalogue
 * @property {string} direction
 * @property {string} forms for each count below 200, the index of its plural form
 * @property {Record<string, string | string[]>} messages by their English
 */

/** As in gettext, this parts a message's context from its English. */
export const CONTEXT_ENDS = "\u0004";

/** @type {Language} */
export const language = Reflect.get(window, "language");

/**
 * @param {string} english
 * @param {string | undefined} plural
 * @param {number} count
 */
export function translated(english, plural, count) {
  const { messages, forms = "" } = language.catalogue ?? {};
  const found = messages?.[english];
  // No plural rule looks beyond the last two digits of a large number.
  if (Array.isArray(found)) return found[+forms[count < 100 ? count : 100 + (count % 100)]];
  return found ?? (plural && count !== 1 ? plural : (english.split(CONTEXT_ENDS).at(-1) ?? ""));
}

/** For `Intl`: the browser's own region if it writes this language in this script, and the cards' digits. */
export function locale() {
  const { lang } = document.documentElement;
  const own = Intl.DateTimeFormat().resolvedOptions().locale;
  const [theirs, ours] = [own, lang].map((tag) => new Intl.Locale(tag).maximize());
  const isSame = theirs.language === ours.language && theirs.script === ours.script;
  return new Intl.Locale(isSame ? own : lang, { numberingSystem: "latn", calendar: "gregory" });
}

/**
 * In a language that runs right to left, keeps outside text and signed numbers in their own order.
 * @param {string} text
 */
export function isolated(text) {
  return language.catalogue?.direction === "rtl" ? `\u2068${text}\u2069` : text;
}
