// Dates, by the player's own clock.

import { locale } from "../wording/catalogue.js";

/** @param {Date} date as YYYY-MM-DD */
export function localDate(date) {
  const two = (/** @type {number} */ part) => `${part}`.padStart(2, "0");
  return `${date.getFullYear()}-${two(date.getMonth() + 1)}-${two(date.getDate())}`;
}

/** @param {number} time in milliseconds since 1970 */
export function dateAndTime(time) {
  const style = /** @type {const} */ ({ dateStyle: "medium", timeStyle: "short" });
  return new Date(time).toLocaleString(locale(), style);
}

/**
 * @param {string} date as YYYY-MM-DD
 * @param {Intl.DateTimeFormatOptions} [style]
 */
export function dayName(date, style) {
  const isThisYear = date.startsWith(`${new Date().getFullYear()}`);
  style ??= isThisYear ? { month: "short", day: "numeric" } : { dateStyle: "medium" };
  // In UTC, where every day has a midnight.
  return new Date(date).toLocaleString(locale(), { ...style, timeZone: "UTC" });
}
