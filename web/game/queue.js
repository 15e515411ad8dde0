// The one queue. While the engine works out a command, other commands and all input wait their turn,
// so each meets the cards that the player expects.

export class Queue {
  /** @type {(busy: boolean) => void} */
  onBusy = () => {};
  /** @type {(() => void)[]} */
  #waiting = [];
  #busy = false;

  /**
   * Runs now, or once all before it has. A command that it starts goes ahead of what is waiting.
   * @param {() => void} step
   */
  add(step) {
    if (this.#busy) this.#waiting.push(step);
    else step();
  }

  /**
   * Runs a command, and holds everything else until it is done.
   * @template T
   * @param {() => Promise<T>} command
   * @returns {Promise<T>}
   */
  run(command) {
    return new Promise((resolve) =>
      this.add(() => {
        this.#setBusy(true);
        resolve(command().finally(() => this.#setBusy(false)));
      }),
    );
  }

  /** Resolves once all that is in the queue now has run. */
  idle() {
    return new Promise((resolve) => this.add(() => resolve(undefined)));
  }

  /** @param {boolean} busy */
  #setBusy(busy) {
    this.#busy = busy;
    this.onBusy(busy);
    while (!this.#busy && this.#waiting.length) this.#waiting.shift()?.();
  }
}
