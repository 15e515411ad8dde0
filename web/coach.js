// The coach. It looks at hidden cards, so it speaks only when asked.

import { byId, setText } from "./dom.js";
import { speak, toast, uncoverMarks } from "./panels/messages.js";
import { withProgress } from "./panels/working.js";
import { think } from "./thinking.js";

/** @import { Autoplay } from "./autoplay.js" */
/** @import { Board } from "./board/board.js" */
/** @import { CoachReply } from "./bridge/protocol.js" */
/** @import { Controller } from "./controller.js" */
/** @import { Action } from "./panels/messages.js" */

/** @type {Record<string, string>} */
const LIVE = { winnable: "can be won", unwinnable: "cannot be won", unknown: "not sure" };
const SHOWN_MOVE_MS = 420;

export class Coach {
  /** Called whenever the coach tells the player something about the game. */
  onHelp = () => {};
  #controller;
  #board;
  #autoplay;
  /** @type {AbortController | undefined} set while the live answer is on */
  #live;
  #lastLive = "";

  /**
   * @param {Controller} controller
   * @param {Board} board
   * @param {Autoplay} autoplay
   */
  constructor(controller, board, autoplay) {
    this.#controller = controller;
    this.#board = board;
    this.#autoplay = autoplay;
    controller.listeners.push(() => this.#live && this.#refresh());
  }

  get actions() {
    return {
      canWin: () => this.#ask("judge", () => false),
      winningMove: () => this.#ask("judge", (reply) => this.#showMove(reply)),
      showWin: () => this.#ask("judge", (reply) => this.#showWin(reply)),
      review: () => this.#ask("review", (reply, again) => this.#goBack(reply, again)),
    };
  }

  /** @param {boolean} on */
  setLive(on) {
    if (on === (this.#live !== undefined)) return;
    byId("live").hidden = !on;
    if (on) return void this.#refresh();
    this.#live?.abort();
    this.#live = undefined;
  }

  async #refresh() {
    this.#live?.abort();
    this.#live = new AbortController();
    const { signal } = this.#live;
    setText(byId("live"), "Coach: looking…");
    /** @type {CoachReply | undefined} */
    const reply = await think(this.#controller, { op: "judge", effort: 0 }, { signal });
    if (!reply?.verdict) return;
    this.onHelp();
    const words = `Coach: ${LIVE[reply.verdict]}`;
    setText(byId("live"), words);
    if (words !== this.#lastLive) speak(words, { after: true });
    this.#lastLive = words;
  }

  /**
   * @param {"judge" | "review"} op
   * @param {(reply: CoachReply, again?: Action) => boolean} show
   *   acts on the answer; false leaves it to be told in words
   */
  async #ask(op, show, effort = 0) {
    this.#controller.onCommand();
    // Two searches would keep dropping each other's work.
    this.#live?.abort();
    /** @type {CoachReply | undefined} */
    const reply = await withProgress("The coach is looking at every card…", (options) =>
      think(this.#controller, { op, effort }, options),
    );
    if (!reply?.canGoOn) this.#controller.ask({ op: "drop" }).catch(() => {});
    if (this.#live) this.#refresh();
    if (!reply) return;
    this.onHelp();
    const longer = { label: "Search longer", run: () => this.#ask(op, show, effort + 1) };
    const action = reply.canGoOn ? longer : undefined;
    if (!show(reply, action)) toast(reply.words, { stays: true, action });
  }

  /** @param {CoachReply} reply */
  #showMove({ win }) {
    if (!win) return false;
    this.#board.pointOut(win);
    toast(`With every card known, this wins: ${win.words}.`, { stays: true });
    uncoverMarks();
    return true;
  }

  /** @param {CoachReply} reply */
  #showWin({ line }) {
    if (!line) return false;
    speak(`Showing a win in ${line.length} moves.`);
    this.#autoplay.play(line, SHOWN_MOVE_MS);
    return true;
  }

  /**
   * @param {CoachReply} reply
   * @param {Action} [longer]
   */
  #goBack({ backTo, win, lostBy, words }, longer) {
    if (backTo === undefined || !win) return false;
    // Searching longer needs the whole game again.
    const action = longer && {
      ...longer,
      run: () => this.#controller.step("redo").then(longer.run),
    };
    this.#controller.change({ op: "rewind", to: backTo }, "history").then((done) => {
      if (!done) return;
      this.#board.pointOut(win);
      if (lostBy) this.#board.markLoser(lostBy);
      toast(`${words} This wins: ${win.words}. Redo returns to your game.`, {
        stays: true,
        action,
      });
      uncoverMarks();
    });
    return true;
  }
}
