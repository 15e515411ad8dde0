// What the page keeps in localStorage. docs/formats.md describes it all.

import { isObject, Slot } from "./slot.js";

/** @type {Slot<{save: unknown, view: unknown}>} the view is only a preview: the save is the truth */
export const tableSlot = new Slot("table", 2, (value) => isObject(value?.save));

/** @type {Slot<Record<string, unknown>>} */
export const preferencesSlot = new Slot("preferences", 2, isObject);

/** @type {Slot<Record<string, unknown>>} */
const deviceSlot = new Slot("device", 1, isObject);

/**
 * Format 1 used other names, so a tab of that release can overwrite nothing of today's.
 * @type {Record<"game" | "statistics" | "settings", Slot<Record<string, unknown>>>}
 */
export const format1 = {
  game: new Slot("game", 1, (value) => isObject(value?.save)),
  statistics: new Slot("statistics", 1, isObject),
  settings: new Slot("settings", 1, isObject),
};

/**
 * True only the first time that it is asked on this device.
 * @param {"offlineAnnounced" | "persistenceAsked"} what
 */
export function isFirstTime(what) {
  const done = deviceSlot.read() ?? {};
  if (!done[what]) deviceSlot.write({ ...done, [what]: true });
  return !done[what];
}
