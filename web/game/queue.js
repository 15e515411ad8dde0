// The one queue. While the engine works out a command, other commands and all input wait their turn,
// so each meets the cards that the player expects.

export class Queue {
  /** @type {(() => void)[]} */
  #waiting = [];
  #isBusy = false;
  #onBusy;

  /** @param {(isBusy: boolean) => void} onBusy */
  constructor(onBusy) {
    this.#onBusy = onBusy;
  }

  /**
   * Runs now, or once all before it has. A task that it starts goes ahead of what is waiting.
   * @param {() => void} step
   */
  add(step) {
    if (this.#isBusy) return void this.#waiting.push(step);
    try {
      step();
    } catch (error) {
      reportError(error);
    }
  }

  /**
   * Runs a task, and holds everything else until it is done. The task must not wait for the queue.
   * @template T
   * @param {() => Promise<T>} task
   * @returns {Promise<T>}
   */
  run(task) {
    return new Promise((resolve) =>
      this.add(() => {
        this.#setBusy(true);
        resolve((async () => task())().finally(() => this.#setBusy(false)));
      }),
    );
  }

  /** Resolves once all that is in the queue now has run. */
  idle() {
    return new Promise((resolve) => this.add(() => resolve(undefined)));
  }

  /** @param {boolean} isBusy */
  #setBusy(isBusy) {
    this.#isBusy = isBusy;
    this.#onBusy(isBusy);
    while (!this.#isBusy && this.#waiting.length) this.add(this.#waiting.shift() ?? (() => {}));
  }
}
