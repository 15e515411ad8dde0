// One worker. It answers messages in the order in which they were sent.

import { ExplainedError } from "../wording/sentence.js";
import { LOADING } from "../wording/words.js";
import { sendScripts, spawnWorker } from "./spawn.js";

/** @import { Runtime } from "./download.js" */
/** @import { Sentence } from "./messages.js" */

/** @typedef {string | {traceback: string}} Answer */

// Counted from the end of the download, so a slow line is never mistaken for a hang.
const BOOT_PATIENCE_MS = 60_000;

export class Connection {
  #worker;
  /** @type {{resolve: (answer: Answer) => void, reject: (error: Error) => void, patienceMs: number}[]} */
  #sent = [];
  /** @type {number | undefined} */
  #watchdog;
  /** @type {Error | undefined} */
  #failure;

  /** @param {Runtime} runtime */
  static async open({ scripts, binaries }) {
    // platform/head-start.js may have made the first.
    const early = Reflect.get(window, "keptWorker");
    Reflect.deleteProperty(window, "keptWorker");
    const connection = new Connection(early ?? spawnWorker());
    try {
      const sent = early
        ? undefined
        : scripts.then((urls) => sendScripts(connection.#worker, urls));
      const [, loaded] = await Promise.all([sent, binaries]);
      await connection.send({ binaries: loaded }, BOOT_PATIENCE_MS);
      return connection;
    } catch (error) {
      connection.#worker.terminate();
      throw error;
    }
  }

  /** @param {Worker} worker */
  constructor(worker) {
    this.#worker = worker;
    worker.onmessage = ({ data }) => {
      if (data.crashed) return this.#break(LOADING.crashed({ detail: data.crashed }));
      this.#sent.shift()?.resolve(data);
      this.#watch();
    };
    worker.onmessageerror = () => this.#break(LOADING.silent());
    worker.onerror = (event) => {
      event.preventDefault();
      this.#break(event.message ? LOADING.crashed({ detail: event.message }) : LOADING.noWorker());
    };
  }

  /**
   * @param {unknown} message
   * @param {number} patienceMs from when the messages before it are answered
   * @returns {Promise<Answer>}
   */
  send(message, patienceMs) {
    return new Promise((resolve, reject) => {
      if (this.#failure) throw this.#failure;
      this.#worker.postMessage(message);
      if (this.#sent.push({ resolve, reject, patienceMs }) === 1) this.#watch();
    });
  }

  #watch() {
    clearTimeout(this.#watchdog);
    const [next] = this.#sent;
    if (next) this.#watchdog = setTimeout(() => this.#break(LOADING.silent()), next.patienceMs);
  }

  /** @param {Sentence} why */
  #break(why) {
    this.#failure ??= new ExplainedError(why);
    this.#worker.terminate();
    for (const { reject } of this.#sent.splice(0)) reject(this.#failure);
  }
}
