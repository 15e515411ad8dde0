// A spare copy of the save and the outbox, in IndexedDB. A browser may take a minute to write
// localStorage to disk, and all of that is lost if it is killed. localStorage may also be full.

import { Database } from "./database.js";
import { trouble } from "./local.js";
import { post, posted } from "./outbox.js";

const STORE = "spare";
const DELAY_MS = 300;

const database = new Database("spare", 1, (created) => created.createObjectStore(STORE));
/** @type {unknown} */
let latestSave = null;
/** @type {number | undefined} */
let timer;

/** Puts the entries back in the outbox, and returns the save. */
export async function recoverSpare() {
  const spare = await database.use(0, (it) => it.get(STORE, STORE)).catch(() => undefined);
  if (Array.isArray(spare?.entries)) post(spare.entries);
  return /** @type {unknown} */ (spare?.save);
}

/**
 * Soon, so that quick moves share one write; but at once, if there is no other copy.
 * @param {boolean} isOnlyCopy
 * @param {unknown} [save]
 */
export function keepSpare(isOnlyCopy, save = latestSave) {
  latestSave = save;
  if (isOnlyCopy) writeSpare().then((isSafe) => isSafe || trouble.report({ kind: "unsaved" }));
  else timer ??= setTimeout(writeSpare, DELAY_MS);
}

/** Returns whether it was written. */
export async function writeSpare() {
  clearTimeout(timer);
  timer = undefined;
  const spare = { save: latestSave, entries: posted() };
  const written = database.use(spare.entries.length, (it) => it.put(STORE, spare, STORE));
  return written.then(Boolean, () => false);
}
