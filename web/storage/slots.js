// What the page stores, besides the statistics of ledger.js. docs/formats.md describes it all.

import { isObject, Slot } from "./slot.js";

/** @import { Save } from "../bridge/protocol.js" */

/**
 * @typedef {object} StoredGame
 * @property {Save} save
 * @property {unknown} view only a preview: the save is the truth
 * @property {Save} [previous] the game that New game, Restart or a link last replaced
 */

/** @type {Slot<StoredGame>} */
export const gameSlot = new Slot("game", 1, (value) => isObject(value?.save));

/** @type {Slot<Record<string, unknown>>} */
export const settingsSlot = new Slot("settings", 1, isObject);

/** @type {Slot<{offlineAnnounced: boolean}>} */
export const deviceSlot = new Slot("device", 1, isObject);
