// Holds the current game, and takes each command to the engine and its answer to the page.

import { Refusal } from "./bridge/protocol.js";
import { messageOf } from "./dom.js";
import { clearToast, notice, speak, toast } from "./panels/messages.js";
import { showFailure } from "./panels/status.js";
import { gameSlot } from "./storage/slots.js";
import { isView, withCardsMoved } from "./view.js";

/** @import { Board } from "./board/board.js" */
/** @import { EngineClient } from "./bridge/client.js" */
/** @import { GameReply, GameState, Request, Save } from "./bridge/protocol.js" */
/** @import { StoredGame } from "./storage/slots.js" */
/** @import { Attempt, View } from "./view.js" */

/**
 * @typedef {"move" | "history" | "open" | "resume"} Cause
 * @typedef {{view: View, before: View | undefined, cause: Cause}} Change
 */

export class Controller {
  /** @type {GameState | undefined} set once the engine has answered */
  game;
  /** @type {Save | undefined} the game that was last replaced */
  previous;
  safeHome = false;
  /** @type {((change: Change) => void)[]} */
  listeners = [];
  /** Called when the player gives a command, before it runs. */
  onCommand = () => {};
  #engine;
  #board;
  /** @type {Promise<unknown>} */
  #queue = Promise.resolve();
  #running = 0;

  /**
   * @param {EngineClient} engine
   * @param {Board} board
   */
  constructor(engine, board) {
    this.#engine = engine;
    this.#board = board;
    board.onAttempt = (attempt) => this.#attempt(attempt);
    gameSlot.watch(() => this.inTurn(() => this.#followOtherTab()));
  }

  /**
   * Shows the stored cards at once, and their game as soon as the engine is up.
   * @param {() => Promise<GameReply | undefined>} linked the game of the address, if it has one
   * @param {(game: GameReply) => void} offer for a linked game, when another is under way
   * @param {unknown} rules for a new game, if there is no other
   * @returns {View | undefined} the stored view
   */
  start(linked, offer, rules) {
    const stored = gameSlot.read();
    const preview = isView(stored?.view) ? stored.view : undefined;
    if (preview) this.#board.show(preview, "none");
    this.inTurn(async () => {
      await this.#engine.ready;
      const resumed = await this.#resume(gameSlot.isStale ? gameSlot.read() : stored);
      const fromLink = await linked();
      if (resumed && (!fromLink || isUnderWay(resumed.view))) {
        this.#commit(resumed, "resume");
        if (fromLink) offer(fromLink);
      } else {
        if (resumed && hasHistory(resumed.view)) this.previous = resumed.save;
        this.#commit(fromLink ?? (await this.#engine.ask({ op: "new", rules })), "open");
      }
    });
    return preview;
  }

  /**
   * @param {StoredGame | undefined} stored
   * @returns {Promise<GameReply | undefined>}
   */
  async #resume(stored) {
    if (!stored) return undefined;
    try {
      const game = await this.#engine.ask({ op: "resume", save: stored.save });
      this.previous = stored.previous;
      return game;
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      if (error.newer) return this.#resume(gameSlot.leaveToNewerRelease());
      gameSlot.setAside();
      return undefined;
    }
  }

  /**
   * Asks the engine about the current game.
   * @param {Request} request
   */
  ask(request) {
    return this.#engine.ask({ ...request, save: this.game?.save });
  }

  /**
   * Runs an operation that changes the game, after those before it.
   * @param {Request} request
   * @param {Cause} cause
   */
  change(request, cause) {
    return this.inTurn(async () => this.#commit(await this.ask(request), cause));
  }

  /** @param {Attempt} attempt */
  #attempt(attempt) {
    this.onCommand();
    if (this.game || this.#showPending(attempt)) {
      this.change({ op: "move", ...attempt, safeHome: this.safeHome }, "move");
    } else {
      this.#board.putBack();
      toast("One moment: the game is still starting.");
    }
  }

  /**
   * Before the engine is up, one move from the stored list can be made.
   * @param {Attempt} attempt
   */
  #showPending({ from, to, card }) {
    const board = this.#board;
    const draw = board.view.moves.find((move) => !move.card);
    const move = from === "stock" ? draw : board.moveTo(to, { pile: from, card });
    if (!move) return false;
    board.show(withCardsMoved(board.view, move), "glide");
    board.table.mark("pending", move.to, move.count);
    speak(`${move.words}, as soon as the game has started.`);
    return true;
  }

  /** @param {"undo" | "redo"} op */
  step(op) {
    this.#interrupt();
    return this.change({ op }, "history");
  }

  /**
   * Puts another game on the table. The one it replaces can be taken back.
   * @param {() => Promise<GameReply>} next
   */
  replace(next) {
    this.#interrupt();
    return this.inTurn(async () => {
      const game = await next();
      const old = this.game;
      // A second mis-tap must not push out the game that the first one replaced.
      if (old && (hasHistory(old.view) || !this.previous)) this.previous = old.save;
      this.#commit(game, "open");
      if (!old || !isUnderWay(old.view)) return;
      toast(game.said, { action: { label: "Take back", run: () => this.takeBack() } });
    });
  }

  takeBack() {
    return this.replace(async () => {
      const game = await this.#engine.ask({ op: "resume", save: this.previous });
      this.previous = undefined;
      return { ...game, said: "Back in your last game." };
    });
  }

  /** Resolves once no command is running. */
  async idle() {
    while (this.#running) await this.#queue;
  }

  #interrupt() {
    this.onCommand();
    this.#board.putBack();
  }

  async #followOtherTab() {
    const game = gameSlot.isStale && (await this.#resume(gameSlot.read()));
    if (!game) return;
    this.#show(game, "resume");
    toast("This game was changed in another tab, and is up to date here.");
  }

  /**
   * @param {GameReply} game
   * @param {Cause} cause
   */
  #commit(game, cause) {
    if (this.game && gameSlot.isStale) {
      notice("Another tab changed this game first, so your last action here was not applied.");
      this.#board.putBack();
      this.inTurn(() => this.#followOtherTab());
      return;
    }
    gameSlot.write({ save: game.save, view: game.view, previous: this.previous });
    this.#show(game, cause);
  }

  /**
   * @param {GameReply} game
   * @param {Cause} cause
   */
  #show({ save, view, said }, cause) {
    const before = this.game?.view;
    this.game = { save, view };
    // A pending move stays on the table: its own answer is next in the queue.
    const pending = !before && this.#board.table.root.querySelector('[data-mark="pending"]');
    const fresh = cause === "open" && view.stats.moves === 0;
    if (!pending) this.#board.show(view, fresh ? "deal" : cause === "open" ? "none" : "glide");
    document.body.dataset.state = view.status;
    clearToast();
    speak(said);
    for (const listener of this.listeners) listener({ view, before, cause });
  }

  /**
   * Runs a task once the commands before it are done.
   * @param {() => Promise<void>} task
   * @returns {Promise<boolean>} whether the engine did as asked
   */
  inTurn(task) {
    this.#running++;
    // Until the engine is up, input goes straight to the stored cards.
    this.#board.setWaiting(this.game !== undefined);
    const done = this.#queue
      .then(task)
      .then(
        () => true,
        (error) => this.report(error),
      )
      .finally(() => this.#board.setWaiting(--this.#running > 0 && this.game !== undefined));
    this.#queue = done;
    return done;
  }

  /** @param {unknown} error */
  report(error) {
    if (error instanceof Refusal && this.game) {
      this.#board.refuse(this.game.view);
      toast(error.message);
    } else {
      showFailure(messageOf(error));
    }
    return false;
  }
}

/** @param {View} view */
function hasHistory(view) {
  return view.stats.moves > 0 || view.canRedo;
}

/** @param {View} view */
export function isUnderWay(view) {
  return view.stats.moves > 0 && view.status !== "won";
}
