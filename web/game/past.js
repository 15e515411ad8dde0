// Carries the stored history to the engine, and what format 1 stored into the history.

import { Refusal } from "../bridge/client.js";
import { Archive } from "../storage/archive.js";
import { trouble } from "../storage/local.js";
import { format1 } from "../storage/slots.js";

/** @import { EngineClient } from "../bridge/client.js" */
/** @import { Filed } from "../bridge/messages.js" */

const ENTRIES_AT_A_TIME = 200;

export class Past {
  archive = new Archive();
  #engine;

  /** @param {EngineClient} engine */
  constructor(engine) {
    this.#engine = engine;
  }

  /**
   * @template T
   * @param {(summary: string[]) => Promise<T>} ask
   */
  async withSummary(ask) {
    try {
      return await ask(await this.archive.summary());
    } catch (error) {
      if (!(error instanceof Refusal && error.because === "summary")) throw error;
      await this.archive.rebuild((values) => this.check(values, { skipDamaged: true }));
      return ask(await this.archive.summary());
    }
  }

  /**
   * Has the engine check entries, and give each its key and line.
   * @param {unknown[]} values
   * @param {{skipDamaged: boolean, onProgress?: (share: number) => void}} options
   */
  async check(values, { skipDamaged, onProgress }) {
    /** @type {Filed[]} */
    const filed = [];
    for (let at = 0; at < values.length; at += ENTRIES_AT_A_TIME) {
      onProgress?.(at / values.length);
      const entries = values.slice(at, at + ENTRIES_AT_A_TIME);
      filed.push(...(await this.#engine.ask("file", { entries, skipDamaged })).filed);
    }
    return filed;
  }

  /** What format 1 has stored, as it is. */
  get earlier() {
    return { game: format1.game.read() ?? null, statistics: format1.statistics.read() ?? null };
  }

  /**
   * Adds what format 1 stored to the history. Until `finish`, it can be done again at no cost.
   * @returns {Promise<{game: unknown, finish: () => void}>}
   */
  async migrate() {
    const { earlier } = this;
    if (!earlier.game && !earlier.statistics) return { game: null, finish: () => {} };
    const { filed, game, damaged, newer } = await this.#engine.ask("migrate", earlier);
    for (const name of new Set(damaged)) format1[name].setAside();
    if (newer) trouble.report({ kind: "newer" });
    const isStored = await this.archive.add(filed).then(
      () => true,
      () => void this.archive.keep(filed),
    );
    const finish = () => {
      if (isStored && !newer) format1.game.discard();
      if (isStored) format1.statistics.discard();
    };
    return { game, finish };
  }
}
