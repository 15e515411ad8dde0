// The game on the table: takes each request to the engine, stores the answer, and announces it.
//
// There are four ways in: `inTurn`, `send`, `ask` and `runJob`. The queue holds only this file's
// own tasks, and those await none of the four. So any of them may be called from anywhere.

import { EngineError, Refusal, sentenceOf } from "../bridge/client.js";
import { keepSpare, recoverSpare } from "../storage/spare.js";
import { storedGame } from "../storage/values.js";
import { clearLink, unreadLink } from "../ui/back-button.js";
import { localDate } from "../ui/dates.js";
import { byId, setAttribute, whenVisible } from "../ui/dom.js";
import { notice, toast } from "../ui/messages.js";
import { showFailure } from "../ui/status.js";
import { GAME } from "../wording/words.js";
import { migrate } from "./migration.js";
import { Queue } from "./queue.js";

/** @import { EngineClient, Pace } from "../bridge/client.js" */
/** @import { Context, Operations, Turn, View } from "../bridge/messages.js" */
/** @import { HistoryStore } from "./history-store.js" */
/** @import { Settings } from "./settings.js" */

/** @typedef {{[Op in keyof Operations]: Operations[Op]["reply"] extends Turn ? Op : never}[keyof Operations]} CommandOp */
/** @typedef {(turn: Turn, op: CommandOp) => void} Listener */

export class Controller {
  /** @type {View | undefined} set once the engine has answered */
  view;
  /** @type {unknown} */
  save = null;
  /** Whether the last turn found room in localStorage. */
  #isStored = true;
  #queue = new Queue((isBusy) => {
    setAttribute(byId("table"), "aria-busy", isBusy && this.view ? "true" : undefined);
  });
  #engine;
  #historyStore;
  #settings;
  #tab = crypto.getRandomValues(new BigUint64Array(1))[0].toString(36);
  /** Aborts when the cards change. */
  #unchanged = new AbortController();
  /** Aborts when another game comes onto the table. */
  #sameGame = new AbortController();
  /** @type {Record<"change" | "update", Listener[]>} */
  #listeners = { change: [], update: [] };
  onRefusal = () => {};

  /**
   * @param {EngineClient} engine
   * @param {HistoryStore} historyStore
   * @param {Settings} settings
   * @param {number} [firstDeal] the deal that a newcomer is already looking at
   */
  constructor(engine, historyStore, settings, firstDeal) {
    this.#engine = engine;
    this.#historyStore = historyStore;
    this.#settings = settings;
    this.started = this.#enqueue(() => this.#start(firstDeal));
    storedGame.watch(() => this.#enqueue(() => this.#followOtherTab()));
  }

  /**
   * @param {"change" | "update"} event the cards have changed; or any command has gone through
   * @param {Listener} listener
   */
  on(event, listener) {
    this.#listeners[event].push(listener);
  }

  /**
   * Runs input once the commands before it are done. Before the engine is up, it runs at once.
   * @param {() => void} input
   * @param {{isOnCards?: boolean}} [options] input on the cards is dropped if they are another game's by then
   */
  inTurn(input, { isOnCards = false } = {}) {
    if (!this.view) return input();
    const madeOn = this.#sameGame.signal;
    this.#queue.add(() => (isOnCards && madeOn.aborted) || input());
  }

  /**
   * Changes the game, in its turn, and tells the player if that fails.
   * @template {CommandOp} Op
   * @param {Op} op
   * @param {Operations[Op]["request"]} fields
   * @param {{signal?: AbortSignal, onRefusal?: (refusal: Refusal) => void}} [options]
   * @returns {Promise<Turn | undefined>} undefined unless it went through
   */
  send(op, fields, { signal, onRefusal } = {}) {
    return this.#enqueue(async () => {
      if (signal?.aborted) return undefined;
      return this.#commit(/** @type {Turn} */ (await this.#request(op, fields)), op);
    }, onRefusal);
  }

  /**
   * A question, which changes nothing and holds up no move. A refusal is thrown.
   * @template {keyof Operations} Op
   * @param {Op} op
   * @param {Operations[Op]["request"]} fields
   */
  async ask(op, fields) {
    const between = () => this.#queue.idle();
    await between();
    return this.#request(op, fields, { between });
  }

  /**
   * A long question. It gives way to commands, and rests while the tab is hidden.
   * @template {keyof Operations} Op
   * @param {Op} op
   * @param {Operations[Op]["request"]} fields
   * @param {Pace & {until?: "move" | "game" | "done"}} [pace] by default, the next move ends it
   * @returns {Promise<Operations[Op]["reply"] | undefined>} undefined if aborted, or out of date
   */
  async runJob(op, fields, { signal, onProgress, until = "move" } = {}) {
    await this.#queue.idle();
    const stop = new AbortController();
    const ends = { move: this.#unchanged, game: this.#sameGame, done: undefined };
    for (const cause of [signal, ends[until]?.signal]) {
      if (cause?.aborted) return undefined;
      cause?.addEventListener("abort", () => stop.abort(), { signal: stop.signal });
    }
    const between = () => whenVisible().then(() => this.#queue.idle());
    try {
      const pace = { signal: stop.signal, onProgress, between };
      const reply = this.view && (await this.#request(op, fields, pace));
      await this.#queue.idle();
      return stop.signal.aborted ? undefined : reply;
    } catch (error) {
      return error === stop.signal.reason ? undefined : this.#report(error);
    } finally {
      stop.abort();
    }
  }

  /**
   * @param {() => Promise<Turn | undefined>} task
   * @param {(refusal: Refusal) => void} [onRefusal]
   */
  #enqueue(task, onRefusal) {
    const fail = (/** @type {unknown} */ error) =>
      error instanceof Refusal && onRefusal ? void onRefusal(error) : this.#report(error);
    return this.#queue.run(() => task().catch(fail));
  }

  /**
   * @template {keyof Operations} Op
   * @param {Op} op
   * @param {Operations[Op]["request"] & Partial<Context>} fields
   * @param {Pace} [pace]
   */
  #request(op, fields, pace = {}) {
    const request = (/** @type {boolean} */ isLoaded) => {
      const device = { now: Date.now(), today: localDate(new Date()), tab: this.#tab };
      const carries = this.#settings.all.carry === true;
      const all = { save: this.save, carries, ...device, isLoaded, ...fields };
      return this.#engine.ask(op, /** @type {any} */ (all), pace);
    };
    return this.#historyStore.supplying(request, pace.between);
  }

  /** @param {number} [firstDeal] */
  async #start(firstDeal) {
    const [spare] = await Promise.all([recoverSpare(), this.#engine.ready]);
    const migration = await migrate(this.#engine);
    const rules = this.#settings.rules;
    const fragment = unreadLink();
    const sources = { migrated: migration.game ?? null, fragment, number: firstDeal?.toString() };
    const open = (/** @type {unknown} */ save) =>
      this.#request("start", { save, spare, rules, ...sources });
    let turn;
    // Another tab may move while this one works out its start.
    do turn = await this.#openStored(open);
    while (storedGame.isStale);
    if (turn?.events.includes("linked") && unreadLink() === fragment) clearLink();
    if (turn) await this.#commit(turn, "start");
    if (this.#isStored) migration.finish?.();
    return turn;
  }

  /**
   * Opens the stored game, or none if this release cannot read it.
   * @param {(save: unknown) => Promise<Turn | undefined>} open
   * @returns {Promise<Turn | undefined>}
   */
  async #openStored(open, stored = storedGame.read()) {
    try {
      return await open(stored?.save ?? null);
    } catch (error) {
      if (!(error instanceof Refusal && stored)) throw error;
      if (error.because !== "newer") storedGame.setAside();
      const next = error.because === "newer" ? storedGame.leaveToNewerRelease() : undefined;
      return next ? this.#openStored(open, next) : open(null);
    }
  }

  async #followOtherTab() {
    if (!(this.view && storedGame.isStale)) return undefined;
    const turn = await this.#openStored(async (save) =>
      save ? this.#request("follow", { save }) : undefined,
    );
    if (!turn) return undefined;
    const isSame = JSON.stringify(turn.view) === JSON.stringify(this.view);
    this.save = turn.save;
    keepSpare(false, turn.save);
    this.#announce(isSame ? { ...turn, events: [] } : turn, "follow");
    return void (isSame ? this.onRefusal() : toast(GAME.followed()));
  }

  /**
   * Stores a turn and announces it, unless another tab has changed the game first.
   * @param {Turn} turn
   * @param {CommandOp} op
   */
  async #commit(turn, op) {
    const { save, view, events, entries } = turn;
    if (this.view && storedGame.isStale) {
      if (events.length) notice(GAME.overtaken());
      return this.#followOtherTab();
    }
    this.#historyStore.keep(entries);
    // A write with no news could still overtake another tab's move.
    const isNews = JSON.stringify(save) !== JSON.stringify(this.save);
    if (isNews) {
      this.#isStored = storedGame.write({ save, view });
      keepSpare(!this.#isStored, save);
    }
    this.save = save;
    this.#announce(turn, op);
    return turn;
  }

  /**
   * @param {Turn} turn
   * @param {CommandOp} op
   */
  #announce(turn, op) {
    const { view, events } = turn;
    this.view = view;
    if (events.length) {
      if (!events.includes("moved") && !events.includes("undone"))
        this.#sameGame = renewed(this.#sameGame);
      this.#unchanged = renewed(this.#unchanged);
      for (const listener of this.#listeners.change) listener(turn, op);
    }
    for (const listener of this.#listeners.update) listener(turn, op);
  }

  /**
   * @param {unknown} error
   * @returns {undefined}
   */
  #report(error) {
    if (this.view && (error instanceof Refusal || error instanceof EngineError)) {
      this.onRefusal();
      toast(error instanceof Refusal ? error.sentence : GAME.failed({ detail: error.message }));
    } else {
      showFailure(sentenceOf(error));
    }
  }
}

/** @param {AbortController} controller */
function renewed(controller) {
  controller.abort();
  return new AbortController();
}
