// The player's record: one entry for each deal under each set of rules, so none counts twice.

import { isObject, Slot } from "./slot.js";

/** @import { Change } from "../controller.js" */
/** @import { View } from "../view.js" */

/** @typedef {[id: string, flags: number, fewestMoves: number, balance: number]} Entry */

/**
 * @typedef {object} Statistics
 * @property {Record<string, {name: string, deals: Entry[]}>} rules deals by their first move
 * @property {string[]} dailyWins dates
 */

export const PLAYED = 1;
export const COACHED = 2;
export const WON = 4;
export const WON_WITH_COACH = 8;

/**
 * @param {any} value
 * @returns {value is Statistics}
 */
export function isStatistics(value) {
  const isEntry = (/** @type {unknown} */ entry) =>
    Array.isArray(entry) &&
    entry.length === 4 &&
    typeof entry[0] === "string" &&
    entry.slice(1).every(Number.isInteger);
  return (
    isObject(value?.rules) &&
    Object.entries(value.rules).every(
      ([id, set]) =>
        /^\d\/\w+\/\w+$/.test(id) &&
        typeof set?.name === "string" &&
        Array.isArray(set.deals) &&
        set.deals.every(isEntry),
    ) &&
    Array.isArray(value.dailyWins) &&
    value.dailyWins.every((/** @type {string} */ date) => /^\d{4}-\d\d-\d\d$/.test(date))
  );
}

export class Ledger {
  /** @type {Slot<Statistics>} */
  slot = new Slot("statistics", 1, isStatistics);
  /** @type {Statistics} */
  #all = { rules: {}, dailyWins: [] };

  get all() {
    if (this.slot.isStale) this.#all = this.slot.read() ?? this.#all;
    return this.#all;
  }

  /**
   * Notes where a game stands.
   * @param {Change} change
   * @param {boolean} carries whether Vegas scores add up
   */
  note({ view, cause }, carries) {
    const moved = cause === "move";
    const opened = cause === "open" || cause === "resume";
    this.#update(view, ([id, flags, fewest, balance]) => {
      // Opening a deal again, or replaying one that was won, leaves its result alone.
      const staked = carries && view.isVegas && !opened && !(flags & (WON | WON_WITH_COACH));
      if (moved) flags |= PLAYED;
      if (moved && view.status === "won") {
        if (!(flags & WON)) flags |= flags & COACHED ? WON_WITH_COACH : WON;
        if (!(flags & COACHED)) fewest = Math.min(fewest || Infinity, view.stats.moves);
      }
      const stake = staked && flags & PLAYED ? view.score : null;
      return [id, flags, fewest, stake ?? balance];
    });
    const { dailyWins } = this.#all;
    if (moved && view.status === "won" && view.daily && !dailyWins.includes(view.daily)) {
      dailyWins.push(view.daily);
      this.slot.write(this.#all);
    }
  }

  /** @param {View} view */
  noteCoach(view) {
    this.#update(view, ([id, flags, ...rest]) => [id, flags | COACHED, ...rest]);
  }

  /**
   * What the other deals under a game's rules have won or lost.
   * @param {View} view
   */
  carried(view) {
    const deals = this.all.rules[view.rulesId]?.deals ?? [];
    return deals.reduce((sum, [id, , , balance]) => sum + (id === view.id ? 0 : balance), 0);
  }

  /**
   * Adds another device's record. Doing so twice changes nothing.
   * @param {Statistics} other
   */
  merge(other) {
    const all = this.all;
    for (const [rulesId, { name, deals }] of Object.entries(other.rules)) {
      const merged = new Map(all.rules[rulesId]?.deals.map((entry) => [entry[0], entry]));
      for (const [id, flags, fewest, balance] of deals) {
        const [, ownFlags, ownFewest, ownBalance] = merged.get(id) ?? [id, 0, 0, 0];
        const least = Math.min(fewest || ownFewest, ownFewest || fewest);
        merged.set(id, [id, flags | ownFlags, least, ownBalance || balance]);
      }
      all.rules[rulesId] = { name, deals: [...merged.values()] };
    }
    all.dailyWins = [...new Set([...all.dailyWins, ...other.dailyWins])];
    this.slot.write(all);
  }

  /**
   * @param {View} view
   * @param {(entry: Entry) => Entry} change
   */
  #update(view, change) {
    const { rules } = this.all;
    const deals = rules[view.rulesId]?.deals ?? [];
    const at = deals.findLastIndex(([id]) => id === view.id);
    const before = deals[at] ?? [view.id, 0, 0, 0];
    const after = change(before);
    if (`${after}` === `${before}`) return;
    deals[at < 0 ? deals.length : at] = after;
    rules[view.rulesId] = { name: view.rules, deals };
    this.slot.write(this.#all);
  }
}

/**
 * @param {Entry[]} entries
 * @param {string} [openId] the deal on the table, which is no loss yet
 */
export function summarise(entries, openId) {
  const played = entries.filter(([, flags]) => flags & PLAYED);
  const outcomes = played.map(([id, flags]) => {
    if (flags & WON) return "won";
    if (flags & WON_WITH_COACH) return "coached";
    return id === openId ? "open" : "lost";
  });
  let streak = 0;
  let longestStreak = 0;
  for (const outcome of outcomes) {
    if (outcome === "won") longestStreak = Math.max(longestStreak, ++streak);
    if (outcome === "lost") streak = 0;
  }
  const count = (/** @type {string} */ kind) => outcomes.filter((other) => other === kind).length;
  const fewest = played.reduce((least, [, , moves]) => Math.min(least, moves || least), Infinity);
  return { outcomes, won: count("won"), coached: count("coached"), streak, longestStreak, fewest };
}
