// One game under review: what the engine has told of it so far, and the position on show.

/** @import { HiddenCards, Lesson, Moment, PastPosition } from "../../bridge/messages.js" */
/** @import { Controller } from "../../game/controller.js" */

export class ReviewState {
  /** Called whenever there is more to show. */
  onNews = () => {};
  /** @type {number[]} */
  chances = [];
  /** @type {Moment[]} the weightiest first */
  marks = [];
  /** @type {Lesson | undefined} */
  lesson;
  /** @type {HiddenCards | undefined} what the hidden cards told */
  hiddenCards;
  isLooking = false;
  #controller;
  #effort = 0;
  #isFetching = false;
  /** Whether the position on show lacks the hidden cards that the player has asked for. */
  #isStale = false;
  /** Once the player has chosen a position, the review no longer does. */
  #isSteered = false;
  visit = new AbortController();
  /** @type {Promise<HiddenCards | undefined> | undefined} */
  #search;

  /**
   * @param {Controller} controller
   * @param {unknown} subject a save, or an entry of the history
   * @param {PastPosition} last
   * @param {boolean} isReplay it is only watched, and not judged
   */
  constructor(controller, subject, last, isReplay) {
    this.isReplay = isReplay;
    this.ending = last.view.status;
    this.#controller = controller;
    this.subject = subject;
    this.position = last;
    this.moves = this.at;
    /** Where the slider is, which the table soon follows. */
    this.wanted = this.at;
  }

  get at() {
    return this.position.view.stats.moves;
  }

  /**
   * Goes to the lesson's moment, and then draws the graph.
   * @param {Lesson} lesson
   */
  async work(lesson) {
    const [game, pace] = [this.subject, this.visit];
    this.lesson = lesson;
    this.marks.push(...((await this.#controller.runJob("moments", { game }, pace)) ?? []));
    if (lesson.at !== null && !this.#isSteered) this.seek(lesson.at);
    while (this.chances.length <= this.moves) {
      this.onNews();
      // The player is waiting for that, so it gets all of the engine.
      await this.#search;
      const part = await this.#controller.runJob(
        "chances",
        { game, known: this.chances.length },
        pace,
      );
      if (!part) return;
      this.marks.push(...part.marks);
      this.chances = this.chances.concat(part.chances);
    }
    this.onNews();
  }

  /** Looks at the hidden cards; asked again, for longer. */
  async look() {
    if (this.isLooking) return undefined;
    this.isLooking = true;
    this.onNews();
    const fields = { game: this.subject, effort: this.#effort++ };
    this.#search = this.#controller.runJob("losing_move", fields, this.visit);
    this.hiddenCards = await this.#search;
    this.isLooking = false;
    const mark = this.hiddenCards?.mark;
    if (mark) this.marks.unshift(mark);
    this.#isStale = true;
    this.seek(mark?.at ?? this.wanted);
    return this.hiddenCards;
  }

  /** @param {number} at */
  async seek(at) {
    this.#isSteered = true;
    this.wanted = Math.max(0, Math.min(at, this.moves));
    this.onNews();
    if (this.#isFetching) return;
    this.#isFetching = true;
    try {
      // A drag asks for many positions, and only the latest matters.
      while (this.at !== this.wanted || this.#isStale) {
        this.#isStale = false;
        this.position = await this.#controller.ask("past_position", {
          game: this.subject,
          at: this.wanted,
          showsHidden: this.hiddenCards !== undefined,
        });
        this.onNews();
      }
    } finally {
      this.#isFetching = false;
    }
  }
}
