// One file with the game, the settings and the statistics. docs/formats.md describes it.

import { isStatistics } from "./ledger.js";
import { isObject } from "./slot.js";

/** @import { Save } from "../bridge/protocol.js" */
/** @import { Statistics } from "./ledger.js" */

/** @typedef {{game: Save, settings: Record<string, unknown>, statistics: Statistics}} Backup */

const KIND = "klondike-backup";
const VERSION = 1;
// A browser stores about 5 MB for a site, so whatever it can hold can be imported.
const MOST_BYTES = 5_000_000;
const DEEPEST = 10;

/** @param {Backup} backup */
export function backupText(backup) {
  return JSON.stringify({ kind: KIND, version: VERSION, ...backup });
}

/**
 * Checks all but the game itself, which only the engine can judge.
 * @param {File} file
 * @returns {Promise<Backup>}
 */
export async function readBackup(file) {
  if (file.size > MOST_BYTES) throw new Error("It is over the limit of 5 MB.");
  const bytes = new Uint8Array(await file.arrayBuffer());
  const encoding = { 255: "utf-16le", 254: "utf-16be" }[bytes[0]] ?? "utf-8";
  let data;
  try {
    data = JSON.parse(new TextDecoder(encoding).decode(bytes));
  } catch {
    throw new Error("It is not an export from this game, or it is cut short.");
  }
  if (data?.kind !== KIND) throw new Error("It is not an export from this game.");
  if (data.version > VERSION) throw new Error("It is from a newer release of the game.");
  if (isDeeperThan(data, DEEPEST)) throw new Error("It is nested too deeply.");
  const checks = {
    version: data.version === VERSION,
    game: isObject(data.game),
    settings: isObject(data.settings),
    statistics: isStatistics(data.statistics),
  };
  for (const [part, isSound] of Object.entries(checks)) {
    if (!isSound) throw new Error(`Its “${part}” part is damaged.`);
  }
  return data;
}

/**
 * @param {unknown} value
 * @param {number} depth
 * @returns {boolean}
 */
function isDeeperThan(value, depth) {
  if (typeof value !== "object" || value === null) return false;
  return depth === 0 || Object.values(value).some((inner) => isDeeperThan(inner, depth - 1));
}
