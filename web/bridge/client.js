// The page's handle on the engine. A worker that dies or hangs is replaced, unnoticed.

import { Refusal } from "./protocol.js";

/** @import { Runtime } from "./download.js" */
/** @import { Request } from "./protocol.js" */

// Long searches come in slices, so only replaying a huge record takes a worker more than a moment.
const PATIENCE_MS = 3_000;
const PATIENCE_MS_PER_CHARACTER = 0.1;
// Counted from the end of the download, so a slow line is never mistaken for a hang.
const BOOT_PATIENCE_MS = 60_000;

export class EngineClient {
  #runtime;
  /** @type {Promise<Connection>} */
  #connection;
  /** @type {Promise<unknown>} */
  #queue = Promise.resolve();

  /** @param {Promise<Runtime>} runtime */
  constructor(runtime) {
    this.#runtime = runtime;
    this.#connection = runtime.then(Connection.open);
    this.ready = this.#connection.then(() => {});
  }

  /**
   * Requests are answered one at a time, in order.
   * @param {Request} request
   * @returns {Promise<any>} the reply; rejects with a `Refusal` if the engine says no
   */
  async ask(request) {
    const text = JSON.stringify(request);
    const answered = this.#queue.then(() => this.#sendWithRetry(text));
    this.#queue = answered.catch(() => {});
    const reply = JSON.parse(await answered);
    if ("refused" in reply) throw new Refusal(reply);
    return reply;
  }

  /** @param {string} text */
  async #sendWithRetry(text) {
    const patience = PATIENCE_MS + text.length * PATIENCE_MS_PER_CHARACTER;
    const connection = await this.#connection;
    try {
      return await connection.send(text, patience);
    } catch {
      connection.close();
      this.#connection = this.#runtime.then(Connection.open);
      return (await this.#connection).send(text, 10 * patience);
    }
  }
}

/** One worker, with at most one message under way. */
class Connection {
  #worker;
  /** @type {(text: string) => void} */
  #answer = () => {};
  /** @type {(error: Error) => void} */
  #fail = () => {};
  /** @type {Error | undefined} */
  #failure;

  /** @param {Runtime} runtime */
  static async open({ spawn, scripts, binaries }) {
    const connection = new Connection(spawn());
    try {
      // The scripts are small, and are parsed while the binaries are still on their way.
      const sent = scripts.then((urls) => {
        const { maxTouchPoints } = navigator;
        connection.#worker.postMessage({ scripts: { ...urls, maxTouchPoints } });
      });
      const [, loaded] = await Promise.all([sent, binaries]);
      await connection.send({ binaries: loaded }, BOOT_PATIENCE_MS);
      return connection;
    } catch (error) {
      connection.close();
      throw error;
    }
  }

  /** @param {Worker} worker */
  constructor(worker) {
    this.#worker = worker;
    worker.onmessage = ({ data }) =>
      typeof data === "string" ? this.#answer(data) : this.#break(data.crashed);
    worker.onmessageerror = () => this.#break("A message from the engine was unreadable.");
    worker.onerror = (event) => {
      event.preventDefault();
      this.#break(event.message || "The engine's worker could not start.");
    };
  }

  /**
   * @param {unknown} message
   * @param {number} patienceMs
   * @returns {Promise<string>}
   */
  send(message, patienceMs) {
    const timer = setTimeout(() => this.#break("The engine stopped answering."), patienceMs);
    return new Promise((resolve, reject) => {
      if (this.#failure) throw this.#failure;
      this.#answer = resolve;
      this.#fail = reject;
      this.#worker.postMessage(message);
    }).finally(() => clearTimeout(timer));
  }

  close() {
    this.#worker.terminate();
  }

  /** @param {string} why */
  #break(why) {
    this.#failure ??= new Error(why);
    this.#fail(this.#failure);
  }
}
