// The history, in IndexedDB: a set of entries that only grows, and an index with a line for each.

import { Database } from "./database.js";

/** @import { IDBPTransaction } from "idb" */
/** @import { StoredEntry } from "../bridge/messages.js" */

// The index has kept the name under which it was released.
const [ENTRIES, INDEX] = ["entries", "summary"];
// Reading a few long pages is many times quicker than reading a record for each game.
const PAGE_CHARACTERS = 50_000;

export class HistoryDatabase extends Database {
  constructor() {
    // Version 2 has the stores of version 1. It shuts out tabs that could not read today's index.
    super("history", 2, (database) => {
      database.createObjectStore(ENTRIES);
      database.createObjectStore(INDEX, { autoIncrement: true });
    });
  }

  /**
   * Stores all of these, or fails and stores none.
   * @param {StoredEntry[]} entries
   */
  add(entries) {
    const unique = [...new Map(entries.map((entry) => [entry.key, entry])).values()];
    return this.#write(unique.length, async (transaction) => {
      const [store, index] = [transaction.objectStore(ENTRIES), transaction.objectStore(INDEX)];
      const known = await Promise.all(unique.map(({ key }) => store.getKey(key)));
      const fresh = unique.filter((_, at) => known[at] === undefined);
      const last = await index.openCursor(null, "prev");
      const lines = [...(last ? [last.value] : []), ...fresh.map(({ line }) => line)];
      await Promise.all([
        last?.delete(),
        ...fresh.map(({ key, value }) => store.put(value, key)),
        ...pagesOf(lines).map((page) => index.add(page)),
      ]);
    });
  }

  /**
   * A page that grows gets a new number, so a reader that knows the last one misses no line.
   * @param {number} number
   */
  pageAfter(number) {
    return this.use(0, async (database) => {
      const after = IDBKeyRange.lowerBound(number, true);
      const cursor = await database.transaction(INDEX).store.openCursor(after);
      return cursor && { number: Number(cursor.key), lines: `${cursor.value}` };
    });
  }

  /** @param {string} key */
  get(key) {
    return this.use(0, (database) => database.get(ENTRIES, key));
  }

  /** @returns {Promise<unknown[]>} */
  async everything() {
    const count = await this.use(0, (database) => database.count(ENTRIES));
    return this.use(count, (database) => database.getAll(ENTRIES));
  }

  /**
   * Makes the index again from the entries.
   * @param {(values: unknown[]) => Promise<StoredEntry[]>} describe
   */
  async rebuild(describe) {
    const pages = await this.use(0, (database) => database.getAllKeys(INDEX));
    const lines = (await describe(await this.everything())).map(({ line }) => line);
    // A page that another tab has added meanwhile has a number of its own, and stays.
    await this.#write(lines.length, (transaction) => {
      const index = transaction.objectStore(INDEX);
      const deleted = pages.map((key) => index.delete(key));
      return Promise.all([...deleted, ...pagesOf(lines).map((page) => index.add(page))]);
    });
  }

  async clear() {
    const count = await this.use(0, (database) => database.count(ENTRIES));
    await this.#write(count, (transaction) =>
      Promise.all([ENTRIES, INDEX].map((name) => transaction.objectStore(name).clear())),
    );
  }

  /**
   * @param {number} size in entries
   * @param {(transaction: IDBPTransaction<unknown, string[], "readwrite">) => Promise<unknown>} write
   */
  #write(size, write) {
    return this.use(size, (database) => {
      const transaction = database.transaction([ENTRIES, INDEX], "readwrite");
      return Promise.all([write(transaction), transaction.done]);
    });
  }
}

/** @param {string[]} lines */
function pagesOf(lines) {
  /** @type {string[]} */
  const pages = [];
  for (const line of lines) {
    const hasRoom = (pages.at(-1)?.length ?? Infinity) < PAGE_CHARACTERS;
    pages.push(hasRoom ? `${pages.pop()}\n${line}` : line);
  }
  return pages;
}
