// New games under the player's settings. A winnable deal is looked for ahead of time.

import { cancelWork, withProgress } from "./panels/working.js";
import { whenVisible } from "./thinking.js";

/** @import { EngineClient } from "./bridge/client.js" */
/** @import { Request } from "./bridge/protocol.js" */
/** @import { Controller } from "./controller.js" */
/** @import { Settings } from "./panels/settings.js" */

/** @typedef {{number: string, proved: string}} Found */

const DEALS_IN_HAND = 5;

export class Dealer {
  #engine;
  #controller;
  #settings;
  /** @type {Found[]} winnable deals for the request in `#stockedFor` */
  #inHand = [];
  #stockedFor = "";
  #stocking = new AbortController();
  /** How many searches the player is waiting for. */
  #awaited = 0;

  /**
   * @param {EngineClient} engine
   * @param {Controller} controller
   * @param {Settings} settings
   */
  constructor(engine, controller, settings) {
    this.#engine = engine;
    this.#controller = controller;
    this.#settings = settings;
  }

  get rules() {
    const { draw, passes, score } = this.#settings.all;
    return { draw, passes, score };
  }

  /** The search that the settings call for, if any. */
  get #search() {
    const { deals } = this.#settings.all;
    const level = deals === "winnable" ? undefined : deals;
    return deals === "random" ? undefined : { op: "find", rules: this.rules, level };
  }

  /** Finds the next deals while the player plays. Call it again when the settings change. */
  async stockUp() {
    this.#stocking.abort();
    this.#stocking = new AbortController();
    const { signal } = this.#stocking;
    const search = this.#search;
    const wanted = JSON.stringify(search ?? null);
    if (wanted !== this.#stockedFor) this.#inHand = [];
    this.#stockedFor = wanted;
    while (search && !this.#awaited && this.#inHand.length < DEALS_IN_HAND) {
      const found = await this.#find(search, { signal });
      if (!found) return;
      this.#inHand.push(found);
    }
  }

  newGame() {
    const search = this.#search;
    return search ? this.#dealFound(search, this.#inHand.shift()) : this.#deal(this.rules);
  }

  daily() {
    return this.#dealFound({ op: "find", rules: this.rules, date: localDate(new Date()) });
  }

  /**
   * @param {Request} search
   * @param {Found} [inHand]
   */
  async #dealFound(search, inHand) {
    // The engine runs one such search at a time.
    this.#stocking.abort();
    this.#awaited++;
    const words = "Finding a deal that can be won…";
    const found =
      inHand ?? (await withProgress(words, (how) => this.#find(search, how), { firm: true }));
    this.#awaited--;
    if (found) this.#deal(search.rules, found);
    this.stockUp();
  }

  /**
   * @param {unknown} rules
   * @param {Found} [found]
   */
  #deal(rules, found) {
    cancelWork();
    return this.#controller.replace(() => this.#engine.ask({ op: "new", rules, ...found }));
  }

  /**
   * @param {Request} search
   * @param {{signal: AbortSignal, onProgress?: (share: number) => void}} options
   * @returns {Promise<Found | undefined>}
   */
  async #find(search, { signal, onProgress }) {
    try {
      for (;;) {
        await Promise.all([whenVisible(), this.#controller.idle()]);
        if (signal.aborted) return undefined;
        const reply = await this.#engine.ask(search);
        if (!("progress" in reply)) return signal.aborted ? undefined : reply;
        onProgress?.(reply.progress);
      }
    } catch (error) {
      this.#controller.report(error);
      return undefined;
    }
  }
}

/** @param {Date} date as YYYY-MM-DD, by the player's own clock */
export function localDate(date) {
  const two = (/** @type {number} */ part) => `${part}`.padStart(2, "0");
  return `${date.getFullYear()}-${two(date.getMonth() + 1)}-${two(date.getDate())}`;
}
