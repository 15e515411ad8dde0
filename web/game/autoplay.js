// Plays a line of the engine's moves one by one, as a single step for Undo.

import { paced } from "../board/motion.js";
import { byId } from "../ui/dom.js";
import { rescueFocus, speak } from "../ui/messages.js";
import { showIf } from "../ui/status.js";
import { GAME } from "../wording/words.js";

/** @import { Controller } from "./controller.js" */

const FINISH_PAUSE_MS = 85;
// The second tap of a double one that started the line must not stop it.
const DOUBLE_TAP_MS = 500;

export class Autoplay {
  #controller;
  /** @type {AbortController | undefined} stands for the moves being played */
  #playing;
  #since = 0;

  /** @param {Controller} controller */
  constructor(controller) {
    this.#controller = controller;
    byId("table").addEventListener("pointerdown", ({ timeStamp }) => {
      if (timeStamp - this.#since > DOUBLE_TAP_MS) this.stop();
    });
    addEventListener("keydown", ({ key }) => key === "Escape" && this.stop());
    controller.on("change", (_, op) => op === "play" || this.stop());
  }

  async finish() {
    const line = await this.#controller.runJob("finish", {});
    if (!line) return;
    speak(GAME.finishing());
    this.play(line, FINISH_PAUSE_MS);
  }

  /**
   * @param {string[]} line
   * @param {number} pauseMs between moves, at normal speed
   * @param {{safeHome?: boolean}} [afterwards] whether safe cards go home after the last move
   */
  async play(line, pauseMs, { safeHome = false } = {}) {
    this.#playing?.abort();
    this.#playing = new AbortController();
    this.#since = performance.now();
    const { signal } = this.#playing;
    rescueFocus(byId("finish"));
    document.body.classList.add("autoplaying");
    showIf("stop", line.length > 1);
    for (const [index, move] of line.entries()) {
      const isLast = index === line.length - 1;
      const fields = { move, join: index > 0, safeHome: safeHome && isLast };
      if (!(await this.#controller.send("play", fields, { signal })) || isLast) break;
      // With animation off, moves to learn from must still be slow enough to follow.
      const pause = paced(pauseMs) || (pauseMs > 200 ? pauseMs : 0);
      await new Promise((resolve) => setTimeout(resolve, move === "D" ? pause / 2 : pause));
    }
    if (!signal.aborted) this.stop();
  }

  stop() {
    this.#playing?.abort();
    document.body.classList.remove("autoplaying");
    showIf("stop", false);
  }
}
