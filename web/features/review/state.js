// One game under review: what the engine has told of it so far, and the position on show.

import { reviewParts } from "./parts.js";

/** @import { HiddenCards, Mark, PastPosition, Sentence } from "../../bridge/messages.js" */
/** @import { App } from "../../game/app.js" */

/** The kinds of mark that a player can try again. */
export const ERRORS = ["gaveUp", "mistake", "slip"];

export class ReviewState {
  /** Called whenever there is more to show. */
  onNews = () => {};
  /** @type {number[]} */
  chances = [];
  /** @type {Mark[]} */
  marks = [];
  /** @type {Sentence | null} */
  verdict = null;
  isWhole = false;
  /** @type {string | null} that of the lesson */
  habit = null;
  /** @type {number | null} where the lesson shows best */
  example = null;
  /** @type {HiddenCards | undefined} what the hidden cards told */
  hiddenCards;
  /** @type {number | undefined} while the hidden cards are searched, the share that is done */
  looking;
  #app;
  #effort = 0;
  #wanted;
  #isFetching = false;
  /** Whether the position on show lacks the hidden cards that the player has asked for. */
  #isStale = false;
  /** Once the player has chosen a position, the review no longer does. */
  #isSteered = false;
  #open = new AbortController();
  /** @type {Promise<unknown>} */
  #search = Promise.resolve();

  /**
   * @param {App} app
   * @param {unknown} subject a save, or an entry of the history
   * @param {PastPosition} last
   * @param {boolean} isReplay it is only watched, and not judged
   */
  constructor(app, subject, last, isReplay) {
    this.isReplay = isReplay;
    this.isWon = last.view.status === "won";
    this.#app = app;
    this.subject = subject;
    this.position = last;
    this.moves = this.at;
    this.#wanted = this.at;
  }

  get at() {
    return this.position.view.stats.moves;
  }

  /** Where the slider is, which the table soon follows. */
  get wanted() {
    return this.#wanted;
  }

  close() {
    this.#open.abort();
  }

  async work() {
    for await (const part of reviewParts(this.#app, this.subject, this.#open.signal)) {
      const judged = part.marks.filter(({ kind }) => ERRORS.includes(kind)).map(({ at }) => at);
      const kept = this.marks.filter(
        ({ at, kind }) => !(ERRORS.includes(kind) && judged.includes(at)),
      );
      this.marks = [...kept, ...part.marks];
      this.chances = this.chances.concat(part.chances);
      this.verdict = part.verdict ?? this.verdict;
      this.habit = part.habit ?? this.habit;
      this.example = part.look ?? this.example;
      this.isWhole = part.isLast;
      if (part.look !== null && !this.#isSteered) this.#goTo(part.look);
      this.onNews();
      // The player is waiting for that, so it gets all of the engine.
      await this.#search;
    }
  }

  /** Looks at the hidden cards; asked again, for longer. */
  async look() {
    if (this.looking !== undefined) return undefined;
    const onProgress = (/** @type {number} */ share) => {
      const hasGrown = Math.floor(50 * share) !== Math.floor(50 * (this.looking ?? -1));
      this.looking = share;
      if (hasGrown) this.onNews();
    };
    onProgress(0);
    const fields = { game: this.subject, effort: this.#effort++ };
    const pace = { signal: this.#open.signal, onProgress };
    const search = this.#app.controller.runJob("losing_move", fields, pace);
    this.#search = search;
    this.hiddenCards = await search;
    this.looking = undefined;
    const mark = this.hiddenCards?.mark;
    if (mark) this.marks.push(mark);
    this.#isStale = true;
    if (this.hiddenCards) this.seek(mark?.at ?? this.#wanted);
    this.onNews();
    return this.hiddenCards;
  }

  /** @param {number} at */
  seek(at) {
    this.#isSteered = true;
    this.#goTo(at);
  }

  /** @param {number} at */
  async #goTo(at) {
    this.#wanted = Math.max(0, Math.min(at, this.moves));
    this.onNews();
    if (this.#isFetching) return;
    this.#isFetching = true;
    try {
      // A drag asks for many positions, and only the latest matters.
      while (this.at !== this.#wanted || this.#isStale) {
        this.#isStale = false;
        this.position = await this.#app.controller.ask("past_position", {
          game: this.subject,
          at: this.#wanted,
          showsHidden: this.hiddenCards !== undefined,
        });
        this.onNews();
      }
    } finally {
      this.#isFetching = false;
    }
  }
}
