// A database in IndexedDB, whose connection may be lost or never answer.

import { openDB } from "idb";
import { PREFIX } from "./local.js";

/** @import { IDBPDatabase } from "idb" */

// In Safari a request may never answer.
const PATIENCE_MS = 5_000;
const PATIENCE_MS_PER_ENTRY = 5;

export class Database {
  /** @type {Promise<IDBPDatabase> | undefined} */
  #opening;
  /** @type {Promise<unknown>} */
  #lastUse = Promise.resolve();
  #open;

  /**
   * @param {string} name
   * @param {number} version
   * @param {(database: IDBPDatabase) => void} createStores
   */
  constructor(name, version, createStores) {
    this.#open = async () => {
      this.#opening ??= openDB(PREFIX + name, version, {
        upgrade: (database, oldVersion) => oldVersion || createStores(database),
        // A later release's upgrade must not wait for this tab.
        blocking: () => this.#close(),
        terminated: () => this.#close(),
      });
      return this.#opening;
    };
  }

  /**
   * One use at a time, so that none is timed while it waits for a long one.
   * @template T
   * @param {number} size in entries
   * @param {(database: IDBPDatabase) => Promise<T>} work
   * @returns {Promise<T>}
   */
  use(size, work) {
    const done = this.#lastUse.then(() => {
      const limit = AbortSignal.timeout(PATIENCE_MS + size * PATIENCE_MS_PER_ENTRY);
      const silence = new Promise((_, reject) => {
        limit.onabort = () => reject(limit.reason);
      });
      return /** @type {Promise<T>} */ (Promise.race([this.#open().then(work), silence]));
    });
    // The connection may be lost, so the next use makes another.
    this.#lastUse = done.catch(() => this.#close());
    return done;
  }

  #close() {
    this.#opening?.then((database) => database.close()).catch(() => {});
    this.#opening = undefined;
  }
}
