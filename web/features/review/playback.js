// Plays a replay by itself, a move at a time.

import { paced } from "../../board/motion.js";
import { byId } from "../../ui/dom.js";
import { plain } from "../../wording/sentence.js";
import { REVIEW } from "../../wording/words.js";

/** @import { ReviewState } from "./state.js" */

const MOVE_MS = 550;

export class Playback {
  #button = byId("replay-play");
  #current;
  /** @type {number | undefined} */
  #timer;

  /** @param {() => ReviewState | undefined} current */
  constructor(current) {
    this.#current = current;
    this.#button.onclick = () => (this.#timer ? this.pause() : this.#play());
  }

  /** For those who want no motion, it waits at the deal. */
  begin() {
    byId("review-verdict").textContent = plain(
      REVIEW.replay({ count: this.#current()?.moves ?? 0 }),
    );
    this.pause();
    this.#current()?.seek(0);
    if (paced(1)) this.#play();
  }

  pause() {
    clearInterval(this.#timer);
    this.#timer = undefined;
    this.#button.textContent = plain(REVIEW.watch());
    byId("review-note").setAttribute("aria-live", "polite");
  }

  #play() {
    const state = this.#current();
    if (!state) return;
    if (state.wanted === state.moves) state.seek(0);
    this.#button.textContent = plain(REVIEW.pause());
    // Speech could not keep up.
    byId("review-note").setAttribute("aria-live", "off");
    const step = () => (state.wanted < state.moves ? state.seek(state.wanted + 1) : this.pause());
    this.#timer = setInterval(step, paced(MOVE_MS) || MOVE_MS);
  }
}
