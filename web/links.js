// Opens the game that the address names, and clears the address.

import { Refusal } from "./bridge/protocol.js";
import { isUnderWay } from "./controller.js";
import { confirmReplace } from "./panels/dialogs.js";
import { notice } from "./panels/messages.js";

/** @import { EngineClient } from "./bridge/client.js" */
/** @import { GameReply } from "./bridge/protocol.js" */
/** @import { Controller } from "./controller.js" */

// Just over the engine's limit, so that it refuses huge input without being sent all of it.
export const MOST_SENT = 1_000_001;

export class Links {
  #engine;
  #controller;

  /**
   * @param {EngineClient} engine
   * @param {Controller} controller
   */
  constructor(engine, controller) {
    this.#engine = engine;
    this.#controller = controller;
    addEventListener("hashchange", () =>
      controller.inTurn(async () => {
        const game = await this.take();
        if (game) this.offer(game);
      }),
    );
  }

  /** @returns {Promise<GameReply | undefined>} */
  async take() {
    const fragment = unescaped(location.hash.slice(1)).slice(0, MOST_SENT);
    if (!fragment) return undefined;
    history.replaceState(null, "", location.pathname + location.search);
    try {
      return await this.#engine.ask({ op: "link", fragment });
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      notice(`This link cannot be opened. ${error.message}`);
      return undefined;
    }
  }

  /** @param {GameReply} game */
  async offer(game) {
    const view = this.#controller.game?.view;
    if (view && isUnderWay(view) && !(await confirmReplace())) return;
    this.#controller.replace(async () => game);
  }
}

/** @param {string} text */
function unescaped(text) {
  try {
    return decodeURIComponent(text);
  } catch {
    return text;
  }
}
