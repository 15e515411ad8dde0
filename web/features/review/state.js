// One game under review: what the engine has told of it so far, and the position on show.

/** @import { HiddenCards, Mark, PastPosition, Sentence } from "../../bridge/messages.js" */
/** @import { Controller } from "../../game/controller.js" */

export class ReviewState {
  /** Called whenever there is more to show. */
  onNews = () => {};
  /** @type {number[]} */
  chances = [];
  /** @type {Mark[]} */
  marks = [];
  /** @type {Sentence | null} */
  verdict = null;
  /** @type {HiddenCards | undefined} what the hidden cards told */
  hiddenCards;
  /** @type {number | undefined} while the hidden cards are searched, the share that is done */
  looking;
  #controller;
  #effort = 0;
  #wanted;
  #isFetching = false;
  /** Once the player has chosen a position, the review no longer does. */
  #isSteered = false;
  #open = new AbortController();
  /** @type {Promise<unknown>} */
  #search = Promise.resolve();

  /**
   * @param {Controller} controller
   * @param {unknown} subject a save, or an entry of the history
   * @param {PastPosition} last
   * @param {boolean} isReplay it is only watched, and not judged
   */
  constructor(controller, subject, last, isReplay) {
    this.isReplay = isReplay;
    this.isWon = last.view.status === "won";
    this.#controller = controller;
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

  /** Resolves to what the history should keep of it. */
  async work() {
    while (true) {
      const fields = { game: this.subject, known: this.chances.length };
      const part = await this.#controller.runJob("review", fields, { signal: this.#open.signal });
      if (!part) return [];
      this.chances = this.chances.concat(part.chances);
      this.marks.push(...part.marks);
      this.verdict = part.verdict;
      if (part.look !== null && !this.#isSteered) this.seek(part.look);
      this.onNews();
      if (this.verdict) return part.entries;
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
    const search = this.#controller.runJob("losing_move", fields, pace);
    this.#search = search;
    this.hiddenCards = await search;
    this.looking = undefined;
    if (this.hiddenCards?.mark) {
      this.marks.push(this.hiddenCards.mark);
      this.seek(this.hiddenCards.mark.at);
    }
    this.onNews();
    return this.hiddenCards;
  }

  /** @param {number} at */
  async seek(at) {
    this.#isSteered = true;
    this.#wanted = Math.max(0, Math.min(at, this.moves));
    this.onNews();
    if (this.#isFetching) return;
    this.#isFetching = true;
    try {
      // A drag asks for many positions, and only the latest matters.
      while (this.at !== this.#wanted) {
        this.position = await this.#controller.ask("past_position", {
          game: this.subject,
          at: this.#wanted,
        });
        this.onNews();
      }
    } finally {
      this.#isFetching = false;
    }
  }
}
