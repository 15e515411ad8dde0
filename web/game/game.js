// The game on the table: takes each command to the engine, stores the answer, and announces it.

import { Fault, Refusal, sentenceOf } from "../bridge/client.js";
import { tableSlot } from "../storage/slots.js";
import { localDate } from "../ui/dates.js";
import { whenVisible } from "../ui/dom.js";
import { notice, toast } from "../ui/messages.js";
import { showFailure } from "../ui/status.js";
import { GAME } from "../wording/words.js";
import { Queue } from "./queue.js";

/** @import { EngineClient, Pace } from "../bridge/client.js" */
/** @import { Command, Operations, Turn, View } from "../bridge/messages.js" */
/** @import { Past } from "./past.js" */

/**
 * A request's fields, less those that the game adds.
 * @template {keyof Operations} Op
 * @typedef {Omit<Operations[Op]["request"], keyof Command | "summary">} Fields
 */
/** @typedef {{[Op in keyof Operations]: Operations[Op]["reply"] extends Turn ? Op : never}[keyof Operations]} TurnOp */
/** @typedef {Turn & {before: unknown}} Change `before` is the save that the turn replaced */

export class Game {
  /** @type {View | undefined} set once the engine has answered */
  view;
  /** @type {unknown} */
  save = null;
  /** Whether the player carries the Vegas balance. */
  carries = false;
  queue = new Queue();
  #engine;
  #past;
  #lastTime = 0;
  /** Aborts when the game changes. */
  #unchanged = new AbortController();
  #listeners = {
    /** @type {((change: Change) => void)[]} */
    change: [],
    /** @type {(() => void)[]} */
    command: [],
    /** @type {(() => void)[]} */
    refusal: [],
  };

  /**
   * @param {EngineClient} engine
   * @param {Past} past
   */
  constructor(engine, past) {
    this.#engine = engine;
    this.#past = past;
    tableSlot.watch(() => this.run(() => this.#followOtherTab()));
  }

  /** @param {(change: Change) => void} listener */
  onChange(listener) {
    this.#listeners.change.push(listener);
  }

  /** @param {() => void} listener hears that the player has given a command, before it runs */
  onCommand(listener) {
    this.#listeners.command.push(listener);
  }

  /** @param {() => void} listener */
  onRefusal(listener) {
    this.#listeners.refusal.push(listener);
  }

  interrupt() {
    for (const listener of this.#listeners.command) listener();
  }

  /**
   * Asks the engine about this game.
   * @template {keyof Operations} Op
   * @param {Op} op
   * @param {Fields<Op>} fields
   */
  ask(op, fields) {
    return this.#engine.ask(op, this.#request(fields));
  }

  /**
   * The same, with the history's summary.
   * @template {keyof Operations} Op
   * @param {Op} op
   * @param {Fields<Op>} fields
   */
  recall(op, fields) {
    return this.#past.withSummary((summary) => this.ask(op, { ...fields, summary }));
  }

  /**
   * For an operation that puts a game on the table, whose balance may rest on the history.
   * @template {TurnOp} Op
   * @param {Op} op
   * @param {Fields<Op>} fields
   */
  askToOpen(op, fields) {
    return this.carries ? this.recall(op, fields) : this.ask(op, fields);
  }

  /**
   * A long question. It gives way to commands, and rests while the tab is hidden.
   * @template {keyof Operations} Op
   * @param {Op} op
   * @param {Fields<Op>} fields
   * @param {Pace & {outlastsMoves?: boolean}} pace
   * @returns {Promise<Operations[Op]["reply"] | undefined>} undefined if aborted, or out of date
   */
  async think(op, fields, { signal, onProgress, outlastsMoves = false }) {
    await this.queue.idle();
    const stop = new AbortController();
    for (const cause of [signal, outlastsMoves ? undefined : this.#unchanged.signal]) {
      if (cause?.aborted) return undefined;
      cause?.addEventListener("abort", () => stop.abort(), { signal: stop.signal });
    }
    const between = () => whenVisible().then(() => this.queue.idle());
    try {
      const pace = { signal: stop.signal, onProgress, between };
      const reply = this.view && (await this.#engine.work(op, this.#request(fields), pace));
      await this.queue.idle();
      return stop.signal.aborted ? undefined : reply;
    } catch (error) {
      this.#report(error);
      return undefined;
    } finally {
      stop.abort();
    }
  }

  /**
   * Changes this game, in its turn.
   * @template {TurnOp} Op
   * @param {Op} op
   * @param {Fields<Op>} fields
   */
  play(op, fields) {
    return this.run(async () => this.commit(await this.ask(op, fields)));
  }

  /**
   * Puts a game on the table, in its turn.
   * @template {TurnOp} Op
   * @param {Op} op
   * @param {Fields<Op>} fields
   */
  open(op, fields) {
    this.interrupt();
    return this.run(async () => this.commit(await this.askToOpen(op, fields)));
  }

  /**
   * Tells the engine that help is being shown.
   * @param {Fields<"helped">["by"]} by
   */
  noteHelp(by) {
    return this.run(async () => {
      const { save } = await this.ask("helped", { by });
      // A write with no news could still overtake another tab's move.
      if (JSON.stringify(save) === JSON.stringify(this.save)) return;
      if (tableSlot.isStale) await this.#followOtherTab();
      else this.#store(save, this.view);
    });
  }

  /**
   * Runs a command in its turn, and tells the player if it fails.
   * @param {() => Promise<unknown>} command
   * @returns {Promise<boolean>} whether it went through
   */
  run(command) {
    return this.queue.run(() =>
      command().then(
        (result) => result !== false,
        (error) => this.#report(error),
      ),
    );
  }

  /**
   * Stores a turn and announces it, unless another tab has changed the game first.
   * @param {Turn} turn
   */
  async commit(turn) {
    if (this.view && tableSlot.isStale) {
      notice(GAME.overtaken());
      await this.#followOtherTab();
      return false;
    }
    const before = this.save;
    this.keep(turn);
    this.#announce(turn, before);
    return true;
  }

  /**
   * Stores a turn without showing it.
   * @param {Turn} turn
   */
  keep({ filed, save, view }) {
    this.#past.archive.keep(filed);
    this.#store(save, view);
  }

  /**
   * The stored game, if there is one that this release can read.
   * @returns {Promise<Turn | undefined>}
   */
  async resumeStored(stored = tableSlot.read()) {
    if (!stored) return undefined;
    const known = this.save;
    try {
      this.save = stored.save;
      return await this.askToOpen("resume", {});
    } catch (error) {
      this.save = known;
      if (!(error instanceof Refusal)) throw error;
      if (error.because === "newer") return this.resumeStored(tableSlot.leaveToNewerRelease());
      tableSlot.setAside();
      return undefined;
    }
  }

  /**
   * @template {keyof Operations} Op
   * @param {Fields<Op>} fields
   */
  #request(fields) {
    // The engine orders things by their times, so no two may be the same.
    this.#lastTime = Math.max(Date.now(), this.#lastTime + 1);
    const request = {
      ...fields,
      save: this.save,
      now: this.#lastTime,
      today: localDate(new Date()),
    };
    return /** @type {Operations[Op]["request"]} */ (/** @type {unknown} */ (request));
  }

  /**
   * @param {unknown} save
   * @param {View | undefined} view
   */
  #store(save, view) {
    this.save = save;
    tableSlot.write({ save, view });
  }

  /**
   * @param {Turn} turn
   * @param {unknown} before
   */
  #announce(turn, before) {
    this.view = turn.view;
    this.#unchanged.abort();
    this.#unchanged = new AbortController();
    for (const listener of this.#listeners.change) listener({ ...turn, before });
  }

  async #followOtherTab() {
    const turn = this.view && tableSlot.isStale && (await this.resumeStored());
    if (!turn) return;
    const isSame = JSON.stringify(turn.view) === JSON.stringify(this.view);
    this.save = turn.save;
    if (isSame) return this.#refuse();
    this.#announce(turn, null);
    toast(GAME.followed());
  }

  #refuse() {
    for (const listener of this.#listeners.refusal) listener();
  }

  /** @param {unknown} error */
  #report(error) {
    if (this.view && (error instanceof Refusal || error instanceof Fault)) {
      this.#refuse();
      toast(error instanceof Refusal ? error.sentence : GAME.fault({ detail: error.message }));
    } else {
      showFailure(sentenceOf(error));
    }
    return false;
  }
}
