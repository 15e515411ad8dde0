// Plays a replay by itself, a move at a time.

import { paced } from "../../board/motion.js";
import { byId } from "../../ui/dom.js";
import { plain } from "../../wording/sentence.js";
import { REVIEW } from "../../wording/words.js";

/** @import { ReviewState } from "./state.js" */

const MOVE_MS = 550;

/** @param {() => ReviewState | undefined} current */
export function playbackOf(current) {
  const button = byId("replay-play");
  /** @type {number | undefined} */
  let timer;
  button.onclick = () => (timer ? pause() : play());
  return { begin, pause };

  /** For those who want no motion, it waits at the deal. */
  function begin() {
    byId("review-verdict").textContent = plain(REVIEW.replay({ count: current()?.moves ?? 0 }));
    pause();
    current()?.seek(0);
    if (paced(1)) play();
  }

  function pause() {
    clearInterval(timer);
    timer = undefined;
    button.textContent = plain(REVIEW.watch());
    byId("review-note").setAttribute("aria-live", "polite");
  }

  function play() {
    const state = current();
    if (!state) return;
    if (state.wanted === state.moves) state.seek(0);
    button.textContent = plain(REVIEW.pause());
    // Speech could not keep up.
    byId("review-note").setAttribute("aria-live", "off");
    const step = () => (state.wanted < state.moves ? state.seek(state.wanted + 1) : pause());
    timer = setInterval(step, paced(MOVE_MS) || MOVE_MS);
  }
}
