// Entries on their way to the database. They wait in localStorage, where a write is done at once,
// so neither a closed tab nor a database that never answers can lose one.

import { keysUnder, PREFIX, put, remove, stored } from "./local.js";
import { parseOrUndefined } from "./stored-value.js";

/** @import { StoredEntry } from "../bridge/messages.js" */

const OUTBOX = `${PREFIX}unfiled:`;

/** @type {Map<string, StoredEntry>} those for which localStorage had no room */
const inMemory = new Map();

/**
 * Returns whether all of them will outlive the tab.
 * @param {StoredEntry[]} entries
 */
export function post(entries) {
  for (const entry of entries) {
    inMemory.delete(entry.replaces ?? "");
    if (!put(OUTBOX + entry.key, JSON.stringify(entry))) inMemory.set(entry.key, entry);
    // The earlier revision goes only now that its replacement is safe.
    else if (entry.replaces) unpost(entry.replaces);
  }
  return entries.every(({ key }) => !inMemory.has(key));
}

/** Another tab has cleared the history. */
export function dropUnwritten() {
  inMemory.clear();
}

/** @param {string} key */
export function unpost(key) {
  inMemory.delete(key);
  remove(OUTBOX + key);
}

/**
 * Also those of other tabs and earlier visits.
 * @returns {StoredEntry[]}
 */
export function posted() {
  const found = keysUnder(OUTBOX).map((key) => parseOrUndefined(stored(key) ?? ""));
  const sound = found.filter((it) => typeof it?.key === "string" && typeof it.line === "string");
  return [...sound, ...inMemory.values()];
}
