// Plays a line of the engine's moves one by one, as a single step for Undo.

import { paced } from "../board/motion.js";
import { byId } from "../ui/dom.js";
import { rescueFocus, speak } from "../ui/messages.js";
import { showButton } from "../ui/status.js";
import { GAME } from "../wording/words.js";

/** @import { Game } from "./game.js" */

const FINISH_PAUSE_MS = 85;
// The second tap of a double one that started the line must not stop it.
const DOUBLE_TAP_MS = 500;

export class Autoplay {
  #game;
  /** @type {{since: number} | undefined} stands for the line being played */
  #run;

  /** @param {Game} game */
  constructor(game) {
    this.#game = game;
    byId("table").addEventListener("pointerdown", ({ timeStamp }) => {
      if (timeStamp - (this.#run?.since ?? 0) > DOUBLE_TAP_MS) this.stop();
    });
    addEventListener("keydown", ({ key }) => key === "Escape" && this.stop());
    game.onCommand(() => this.stop());
    game.onChange(({ events }) => events.includes("moved") || this.stop());
  }

  finish() {
    this.#game.run(async () => {
      const { line } = await this.#game.ask("finish", {});
      speak(GAME.finishing());
      this.play(line, FINISH_PAUSE_MS);
    });
  }

  /**
   * @param {string[]} line
   * @param {number} pauseMs between moves, at normal speed
   * @param {{safeHome?: boolean}} [afterwards] whether safe cards go home after the last move
   */
  async play(line, pauseMs, { safeHome = false } = {}) {
    const game = this.#game;
    const run = { since: performance.now() };
    this.#run = run;
    rescueFocus(byId("finish"));
    document.body.classList.add("autoplaying");
    showButton("stop", line.length > 1);
    for (const [index, move] of line.entries()) {
      const isLast = index === line.length - 1;
      const fields = { move, join: index > 0, safeHome: safeHome && isLast };
      // Input that was waiting ahead of this move may have stopped the line.
      const played = await game.run(
        async () => this.#run === run && game.commit(await game.ask("play", fields)),
      );
      // With animation off, a line to learn from must still be slow enough to follow.
      const pause = paced(pauseMs) || (pauseMs > 200 ? pauseMs : 0);
      if (!played || isLast) break;
      await new Promise((resolve) => setTimeout(resolve, move === "D" ? pause / 2 : pause));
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
