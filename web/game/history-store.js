// Carries the stored history to the engine, and what format 1 stored into the history.

import { Refusal } from "../bridge/client.js";
import { HistoryDatabase } from "../storage/history-database.js";
import { trouble } from "../storage/local.js";
import { format1 } from "../storage/values.js";

/** @import { EngineClient } from "../bridge/client.js" */
/** @import { StoredEntry } from "../bridge/messages.js" */

/** @type {{kind: string, version: number}} the build writes this in, from the engine */
export const EXPORT_FORMAT = JSON.parse("{{export}}");

const ENTRIES_AT_A_TIME = 200;

export class HistoryStore {
  database = new HistoryDatabase();
  #engine;

  /** @param {EngineClient} engine */
  constructor(engine) {
    this.#engine = engine;
  }

  /**
   * Sends a request, and again with the history if the engine asks for that.
   * @template T
   * @param {(history: {index?: string[]}) => Promise<T>} request
   * @returns {Promise<T>}
   */
  async supplying(request) {
    const because = (/** @type {string} */ cause) => (/** @type {unknown} */ error) => {
      if (!(error instanceof Refusal && error.because === cause)) throw error;
    };
    const again = async () => request({ index: await this.database.index() });
    const rebuild = () => this.database.rebuild((all) => this.check(all, { skipDamaged: true }));
    return request({})
      .catch((error) => because("history")(error) ?? again())
      .catch((error) => because("index")(error) ?? rebuild().then(again));
  }

  /**
   * Has the engine check entries, and give each its key and line.
   * @param {unknown[]} values
   * @param {{skipDamaged: boolean, onProgress?: (share: number) => void}} options
   */
  async check(values, { skipDamaged, onProgress }) {
    /** @type {StoredEntry[]} */
    const entries = [];
    for (let at = 0; at < values.length; at += ENTRIES_AT_A_TIME) {
      onProgress?.(at / values.length);
      const part = values.slice(at, at + ENTRIES_AT_A_TIME);
      entries.push(
        ...(await this.#engine.ask("check_entries", { entries: part, skipDamaged })).entries,
      );
    }
    return entries;
  }

  /** What format 1 has stored, as it is. */
  get earlier() {
    return {
      game: format1.game.read() ?? null,
      statistics: format1.statistics.read() ?? null,
    };
  }

  /**
   * Adds what format 1 stored to the history. Until `finish`, it can be done again at no cost.
   * @returns {Promise<{game: unknown, finish: () => void}>}
   */
  async migrate() {
    this.database.flush();
    const { earlier } = this;
    if (!earlier.game && !earlier.statistics) return { game: null, finish: () => {} };
    const { entries, game, damaged, newer } = await this.#engine.ask("migrate", earlier);
    for (const name of new Set(damaged)) format1[name].setAside();
    if (newer) trouble.report({ kind: "newer" });
    const isStored = await this.database.add(entries).then(
      () => true,
      () => void this.database.keep(entries),
    );
    const finish = () => {
      if (trouble.isFailing) return;
      if (isStored && !newer) format1.game.discard();
      if (isStored) format1.statistics.discard();
    };
    return { game, finish };
  }
}
