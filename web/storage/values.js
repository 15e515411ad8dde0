// What the page keeps in localStorage. docs/formats.md describes it all.

import { isObject, StoredValue } from "./stored-value.js";

const hasSave = (/** @type {any} */ value) => isObject(value?.save);

/** @type {StoredValue<{save: unknown, view: unknown}>} the view is only a preview: the save is the truth */
export const storedGame = new StoredValue("table", 3, hasSave, { oldest: 2 });

/** @type {StoredValue<{save: unknown}>} where a tab of format 2 goes on, once it has met format 3 */
export const strayedGame = new StoredValue("table:v2", 2, hasSave);

/** @type {StoredValue<number>} changes when the history is cleared, so that every tab reads it afresh */
export const storedEpoch = new StoredValue("epoch", 1, Number.isFinite);

/** @type {StoredValue<Record<string, unknown>>} */
export const storedSettings = new StoredValue("preferences", 2, isObject);

/** @type {StoredValue<unknown>} the last attempt at a puzzle, which may be unfinished */
export const storedAttempt = new StoredValue("practice", 1, Array.isArray);

/** @type {StoredValue<Record<string, unknown>>} */
const storedDevice = new StoredValue("device", 1, isObject);

/**
 * Format 1 used other names, so a tab of that release can overwrite nothing of today's.
 * @type {Record<"game" | "statistics" | "settings", StoredValue<Record<string, unknown>>>}
 */
export const format1 = {
  game: new StoredValue("game", 1, hasSave),
  statistics: new StoredValue("statistics", 1, isObject),
  settings: new StoredValue("settings", 1, isObject),
};

/**
 * True only the first time that it is asked on this device.
 * @param {"offlineAnnounced" | "persistenceAsked" | "dailyOffered"} what
 * @param {string | true} [occasion] with another one, it is the first time again
 */
export function isFirstTime(what, occasion = true) {
  const done = storedDevice.read() ?? {};
  if (done[what] !== occasion) storedDevice.write({ ...done, [what]: occasion });
  return done[what] !== occasion;
}
