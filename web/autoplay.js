// Plays a line of the engine's moves one by one, as a single step for Undo.

import { paced } from "./board/motion.js";
import { byId } from "./dom.js";
import { speak } from "./panels/messages.js";
import { showButton } from "./panels/status.js";

/** @import { Controller } from "./controller.js" */

export class Autoplay {
  #controller;
  /** @type {object | undefined} stands for the line being played */
  #run;

  /** @param {Controller} controller */
  constructor(controller) {
    this.#controller = controller;
    byId("table").addEventListener("pointerdown", () => this.stop());
    addEventListener("keydown", ({ key }) => key === "Escape" && this.stop());
    controller.listeners.push(({ cause }) => cause !== "move" && this.stop());
  }

  finish() {
    this.#controller.inTurn(async () => {
      const { line } = await this.#controller.ask({ op: "finish" });
      speak("Finishing the game.");
      this.play(line, 85);
    });
  }

  /**
   * @param {string[]} line
   * @param {number} pauseMs between moves, at normal speed
   */
  async play(line, pauseMs) {
    const run = {};
    this.#run = run;
    document.body.classList.add("autoplaying");
    showButton("stop", true);
    for (const [index, move] of line.entries()) {
      const played = await this.#controller.change({ op: "play", move, join: index > 0 }, "move");
      // With animation off, a line to learn from must still be slow enough to follow.
      const pause = paced(pauseMs) || (pauseMs > 200 ? pauseMs : 0);
      if (!played || index === line.length - 1) break;
      await new Promise((resolve) => setTimeout(resolve, move === "D" ? pause / 2 : pause));
      if (this.#run !== run) return;
    }
    if (this.#run === run) this.stop();
  }

  stop() {
    if (!this.#run) return;
    this.#run = undefined;
    document.body.classList.remove("autoplaying");
    showButton("stop", false);
  }
}
