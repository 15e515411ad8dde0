// The history, in IndexedDB: a set of entries that only grows, and an index with a line for each.

import { openDB } from "idb";
import { keysUnder, PREFIX, put, remove, stored, trouble } from "./local.js";
import { parseOrUndefined } from "./stored-value.js";

/** @import { IDBPDatabase } from "idb" */
/** @import { StoredEntry } from "../bridge/messages.js" */

const OUTBOX = `${PREFIX}unfiled:`;
// Reading a few long pages is many times quicker than reading a record for each game.
const PAGE_CHARACTERS = 50_000;

export class HistoryDatabase {
  /** Called whenever entries have been stored. */
  onAdded = () => {};
  /** @type {Promise<IDBPDatabase> | undefined} */
  #opening;
  /** @type {Map<string, StoredEntry>} entries that are not in the database yet */
  #outbox = new Map();

  async #open() {
    const forget = () => {
      this.#opening = undefined;
    };
    this.#opening ??= openDB(`${PREFIX}history`, 1, {
      upgrade(database) {
        database.createObjectStore("entries");
        database.createObjectStore("summary", { autoIncrement: true });
      },
      // A later release's upgrade must not wait for this tab.
      blocking: () => this.#opening?.then((database) => database.close()).then(forget),
      terminated: forget,
    });
    this.#opening.catch(forget);
    return this.#opening;
  }

  /**
   * Safe at once, even if the tab closes: entries wait in localStorage until the database has them.
   * @param {StoredEntry[]} entries
   */
  keep(entries) {
    for (const entry of entries) {
      this.#outbox.set(entry.key, entry);
      put(OUTBOX + entry.key, JSON.stringify(entry));
    }
    if (entries.length) this.flush();
  }

  /** Also takes on what another tab or an earlier visit left waiting. */
  async flush() {
    const waiting = this.#waiting();
    try {
      await this.add(waiting);
    } catch (error) {
      return report(error);
    }
    for (const { key } of waiting) this.#unpost(key);
  }

  /**
   * Stores all of these, or fails and stores none.
   * @param {StoredEntry[]} entries
   */
  async add(entries) {
    if (!entries.length) return;
    const { entryStore, summary, done } = await this.#writing();
    const write = async () => {
      const unique = [...new Map(entries.map((entry) => [entry.key, entry])).values()];
      const known = await Promise.all(unique.map(({ key }) => entryStore.getKey(key)));
      const fresh = unique.filter((_, index) => known[index] === undefined);
      const last = await summary.openCursor(null, "prev");
      const lines = [...(last ? [last.value] : []), ...fresh.map(({ line }) => line)];
      await Promise.all([
        last?.delete(),
        ...fresh.map(({ key, value }) => entryStore.put(value, key)),
        ...pagesOf(lines).map((page) => summary.add(page)),
      ]);
    };
    await Promise.all([write(), done]);
    this.onAdded();
  }

  /** @returns {Promise<string[]>} */
  async index() {
    const waiting = this.#waiting().map(({ line }) => line);
    const pages = await this.#open()
      .then((database) => database.getAll("summary"))
      .catch(report);
    return [...(pages ?? []), ...waiting];
  }

  /** @param {string} key */
  async get(key) {
    const waiting = this.#waiting().find((entry) => entry.key === key);
    return waiting?.value ?? (await this.#open()).get("entries", key);
  }

  /** @returns {Promise<{values: unknown[], isWhole: boolean}>} */
  async everything() {
    const waiting = this.#waiting().map(({ value }) => value);
    const kept = await this.#open()
      .then((database) => database.getAll("entries"))
      .catch(report);
    return { values: [...(kept ?? []), ...waiting], isWhole: kept !== undefined };
  }

  /**
   * Makes the index again from the entries.
   * @param {(values: unknown[]) => Promise<StoredEntry[]>} describe
   */
  async rebuild(describe) {
    const database = await this.#open();
    const read = database.transaction(["entries", "summary"]);
    const [values, pages] = await Promise.all([
      read.objectStore("entries").getAll(),
      read.objectStore("summary").getAllKeys(),
    ]);
    const lines = (await describe(values)).map(({ line }) => line);
    // A page that another tab has added meanwhile has a key of its own, and stays.
    const { summary, done } = await this.#writing();
    await Promise.all([
      ...pages.map((key) => summary.delete(key)),
      ...pagesOf(lines).map((page) => summary.add(page)),
      done,
    ]);
  }

  async clear() {
    for (const { key } of this.#waiting()) this.#unpost(key);
    const { entryStore, summary, done } = await this.#writing();
    await Promise.all([entryStore.clear(), summary.clear(), done]);
  }

  async #writing() {
    const transaction = (await this.#open()).transaction(["entries", "summary"], "readwrite");
    const entryStore = transaction.objectStore("entries");
    return { entryStore, summary: transaction.objectStore("summary"), done: transaction.done };
  }

  /** @returns {StoredEntry[]} */
  #waiting() {
    const posted = keysUnder(OUTBOX).map((key) => parseOrUndefined(stored(key) ?? ""));
    const sound = posted.filter((it) => typeof it?.key === "string" && typeof it.line === "string");
    return [...sound.filter(({ key }) => !this.#outbox.has(key)), ...this.#outbox.values()];
  }

  /** @param {string} key */
  #unpost(key) {
    this.#outbox.delete(key);
    remove(OUTBOX + key);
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

/**
 * @param {unknown} error
 * @returns {undefined}
 */
function report(error) {
  const isNewer = error instanceof DOMException && error.name === "VersionError";
  trouble.report({ kind: isNewer ? "newer" : "unavailable" });
}
