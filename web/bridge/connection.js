// One worker. It answers messages in the order in which they were sent.

import { ExplainedError } from "../wording/sentence.js";
import { LOADING } from "../wording/words.js";

/** @import { Runtime } from "./download.js" */
/** @import { Sentence } from "./messages.js" */

/** @typedef {string | {traceback: string}} Answer */

// Counted from the end of the download, so a slow line is never mistaken for a hang.
const BOOT_PATIENCE_MS = 60_000;

// From a blob, a worker inherits the page's Content-Security-Policy. The build writes worker.js in.
const WORKER = URL.createObjectURL(new Blob(["{{worker}}"], { type: "text/javascript" }));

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
    const connection = new Connection(new Worker(WORKER));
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
