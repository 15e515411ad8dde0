// The page's handle on the engine. A worker that dies or hangs is replaced, unnoticed.

import { ExplainedError } from "../wording/sentence.js";
import { LOADING } from "../wording/words.js";
import { Connection } from "./connection.js";

/** @import { Runtime } from "./download.js" */
/** @import { Operations, Refused, Response } from "./messages.js" */

/**
 * @typedef {object} Pace
 * @property {AbortSignal} [signal]
 * @property {(share: number) => void} [onProgress]
 * @property {() => Promise<unknown>} [between] awaited between slices
 */

// Long searches come in slices, so only a huge request takes a worker more than a moment.
const PATIENCE_MS = 3_000;
const PATIENCE_MS_PER_CHARACTER = 0.1;

/** The engine said no, and nothing has changed. */
export class Refusal extends ExplainedError {
  /** @param {Refused} response */
  constructor({ refused, cause }) {
    super(refused);
    this.because = cause;
  }
}

/** Python raised an error. The worker is sound, and the console has the traceback. */
export class EngineError extends Error {}

export class EngineClient {
  #runtime;
  /** @type {Promise<Connection>} */
  #connection;
  #jobs = 0;
  /** @type {Promise<unknown>} */
  #lastSlice = Promise.resolve();

  /** @param {Promise<Runtime>} runtime */
  constructor(runtime) {
    this.#runtime = runtime;
    this.#connection = runtime.then(Connection.open);
    this.ready = this.#connection.then(() => {});
  }

  /**
   * Asks for something that may take many slices of work.
   * @template {keyof Operations} Op
   * @param {Op} op
   * @param {Operations[Op]["request"]} fields
   * @param {Pace} [pace] once it is aborted, the reason is thrown
   * @returns {Promise<Operations[Op]["reply"]>}
   */
  async ask(op, fields, { signal, onProgress, between } = {}) {
    const job = ++this.#jobs;
    const first = { ...fields, op, job };
    let response = await this.#send(first);
    while ("progress" in response) {
      onProgress?.(response.progress ?? 0);
      await between?.();
      if (signal?.aborted) throw await this.#send({ op: "drop", job }).then(() => signal.reason);
      // A new worker has not heard of the job.
      const next = response.progress === null ? first : { op: "go_on", job };
      // Jobs take turns, so that a move waits behind one slice and not one of each.
      const slice = this.#lastSlice.then(() => this.#send(next));
      this.#lastSlice = slice.catch(() => {});
      response = await slice;
    }
    if ("refused" in response) throw new Refusal(response);
    return /** @type {Operations[Op]["reply"]} */ (response.reply);
  }

  /**
   * @param {object} request
   * @returns {Promise<Response>}
   */
  async #send(request) {
    const text = JSON.stringify(request);
    const patience = PATIENCE_MS + text.length * PATIENCE_MS_PER_CHARACTER;
    const used = this.#connection;
    const answer = await (await used).send(text, patience).catch(async () => {
      if (this.#connection === used) this.#connection = this.#runtime.then(Connection.open);
      return (await this.#connection).send(text, 10 * patience);
    });
    if (typeof answer === "string") return JSON.parse(answer);
    console.error(answer.traceback);
    throw new EngineError(answer.traceback.trim().split("\n").at(-1));
  }
}

/**
 * What to tell the player of any error.
 * @param {unknown} error
 */
export function sentenceOf(error) {
  if (error instanceof ExplainedError) return error.sentence;
  return LOADING.crashed({ detail: error instanceof Error ? error.message : `${error}` });
}
