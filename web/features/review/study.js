// One game under review: what the engine has told of it so far, and the position on show.

/** @import { Finding, Mark, Scene, Sentence } from "../../bridge/messages.js" */
/** @import { Game } from "../../game/game.js" */

export class Study {
  /** Called whenever there is more to show. */
  onNews = () => {};
  /** @type {number[]} */
  chances = [];
  /** @type {Mark[]} */
  marks = [];
  /** @type {Sentence | null} */
  verdict = null;
  /** @type {Finding | undefined} what the hidden cards told */
  finding;
  /** @type {number | undefined} while the hidden cards are searched, the share that is done */
  looking;
  #game;
  #effort = 0;
  #wanted;
  #isFetching = false;
  /** Once the player has chosen a position, the review no longer does. */
  #isSteered = false;
  #open = new AbortController();
  /** @type {Promise<unknown>} */
  #search = Promise.resolve();

  /**
   * @param {Game} game
   * @param {unknown} subject a save, or an entry of the history
   * @param {Scene} last
   * @param {boolean} isReplay it is only watched, and not judged
   */
  constructor(game, subject, last, isReplay) {
    this.isReplay = isReplay;
    this.isWon = last.view.status === "won";
    this.#game = game;
    this.subject = subject;
    this.scene = last;
    this.moves = this.at;
    this.#wanted = this.at;
  }

  get at() {
    return this.scene.view.stats.moves;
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
      const stretch = await this.#game.think("review", fields, { signal: this.#open.signal });
      if (!stretch) return [];
      this.chances = this.chances.concat(stretch.chances);
      this.marks.push(...stretch.marks);
      this.verdict = stretch.verdict;
      if (stretch.look !== null && !this.#isSteered) this.seek(stretch.look);
      this.onNews();
      if (this.verdict) return stretch.filed;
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
    const search = this.#game.think("losing_move", fields, pace);
    this.#search = search;
    this.finding = await search;
    this.looking = undefined;
    if (this.finding?.mark) {
      this.marks.push(this.finding.mark);
      this.seek(this.finding.mark.at);
    }
    this.onNews();
    return this.finding;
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
        this.scene = await this.#game.ask("scene", { game: this.subject, at: this.#wanted });
        this.onNews();
      }
    } finally {
      this.#isFetching = false;
    }
  }
}
