// The stored history, and its way to the engine. Nothing here is ever awaited by a move.

import { Refusal } from "../bridge/client.js";
import { HistoryDatabase } from "../storage/history-database.js";
import { trouble } from "../storage/local.js";
import { dropUnwritten, post, posted, unpost } from "../storage/outbox.js";
import { keepSpare, writeSpare } from "../storage/spare.js";
import { storedEpoch } from "../storage/values.js";
import { refreshDialogs } from "../ui/dialogs.js";
import { STORAGE } from "../wording/words.js";

/** @import { EngineClient, Pace } from "../bridge/client.js" */
/** @import { StoredEntry } from "../bridge/messages.js" */

/** @type {{kind: string, version: number}} the build writes this in, from the engine */
export const EXPORT_FORMAT = JSON.parse("{{export}}");

const ENTRIES_AT_A_TIME = 50;

export class HistoryStore {
  /** Called whenever entries have reached the database. */
  onAdded = () => {};
  #database = new HistoryDatabase();
  #engine;
  /** The last page of the index that the engine has. */
  #sent = 0;
  #epoch = storedEpoch.read();
  /** @type {Promise<unknown>} */
  #lastLoad = Promise.resolve();

  /** @param {EngineClient} engine */
  constructor(engine) {
    this.#engine = engine;
    storedEpoch.watch(() => {
      this.#epoch = storedEpoch.read();
      dropUnwritten();
      refreshDialogs();
    });
  }

  /**
   * Safe at once, even if the tab closes.
   * @param {StoredEntry[]} entries
   */
  keep(entries) {
    if (entries.length) keepSpare(!post(entries));
  }

  /**
   * Stores all of these, or fails and stores none.
   * @param {StoredEntry[]} entries
   */
  async add(entries) {
    await this.#database.add(entries);
    this.onAdded();
  }

  /** @param {string} key */
  async get(key) {
    const waiting = posted().find((entry) => entry.key === key);
    return waiting?.value ?? this.#database.get(key).catch(unreadable);
  }

  async everything() {
    const waiting = posted().map(({ value }) => value);
    const kept = await this.#database.everything().catch(() => undefined);
    return { values: [...(kept ?? []), ...waiting], isWhole: kept !== undefined };
  }

  async clear() {
    const waiting = posted();
    await this.#database.clear().catch(unreadable);
    for (const { key } of waiting) unpost(key);
    this.#epoch = Math.random();
    storedEpoch.write(this.#epoch);
    await writeSpare();
  }

  /**
   * Sends a request; and again, once the engine has the history, if it asks for that.
   * @template T
   * @param {(isLoaded: boolean) => Promise<T>} request
   * @param {Pace["between"]} between
   * @returns {Promise<T>}
   */
  async supplying(request, between) {
    for (let isLoaded = false; ; isLoaded = true) {
      try {
        return await request(isLoaded);
      } catch (error) {
        if (!(error instanceof Refusal && error.because === "history")) throw error;
      }
      const load = this.#lastLoad.then(() => this.#load(between));
      this.#lastLoad = load.catch(() => {});
      await load;
    }
  }

  /**
   * Has the engine check entries, and give each its key and line.
   * @param {unknown[]} values
   * @param {{skipDamaged: boolean, onProgress?: (share: number) => void}} options
   */
  async check(values, { skipDamaged, onProgress }) {
    /** @type {StoredEntry[]} */
    const checked = [];
    for (let at = 0; at < values.length; at += ENTRIES_AT_A_TIME) {
      onProgress?.(at / values.length);
      const entries = values.slice(at, at + ENTRIES_AT_A_TIME);
      checked.push(...(await this.#engine.ask("check_entries", { entries, skipDamaged })));
    }
    return checked;
  }

  /** @param {Pace["between"]} between */
  async #load(between) {
    const waiting = await this.#flush();
    try {
      await this.#sendIndex(waiting, between);
    } catch (error) {
      if (!(error instanceof Refusal && error.because === "index")) throw error;
      const describe = (/** @type {unknown[]} */ all) => this.check(all, { skipDamaged: true });
      await this.#database.rebuild(describe).catch(unreadable);
      await this.#sendIndex(await describe(waiting.map(({ value }) => value)), between);
    }
  }

  /** Moves the outbox into the database, and returns what could not be moved. */
  async #flush() {
    const waiting = posted();
    try {
      if (waiting.length) await this.add(waiting);
    } catch (error) {
      if (!(error instanceof DOMException && error.name === "QuotaExceededError"))
        unreadable(error);
      return waiting;
    }
    for (const { key } of waiting) unpost(key);
    return [];
  }

  /**
   * @param {StoredEntry[]} waiting
   * @param {Pace["between"]} between
   */
  async #sendIndex(waiting, between) {
    const epoch = `${this.#epoch}`;
    const rest = waiting.map(({ line }) => line).join("\n");
    while (true) {
      const after = this.#sent;
      const page = await this.#database.pageAfter(after).catch(unreadable);
      await between?.();
      const load = { epoch, after, upTo: page?.number ?? after, lines: page?.lines ?? rest };
      const fields = { ...load, isLast: !page };
      this.#sent = await this.#engine.ask("load_history", fields, { between });
      if (!page && this.#sent === after) return;
    }
  }
}

/**
 * A history that cannot be read must not pass for an empty one, unless there can be none.
 * @param {unknown} error
 * @returns {undefined}
 */
function unreadable(error) {
  const name = error instanceof DOMException && error.name;
  if (name === "SecurityError") return undefined;
  if (name === "VersionError") trouble.report({ kind: "newer" });
  throw new Refusal({ refused: STORAGE.unreadable(), cause: null });
}
