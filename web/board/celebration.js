// The win: the cards leave the foundations, wheel round the table and fly home again.

import { paced } from "./motion.js";
import { FOUNDATIONS } from "./view.js";

/** @import { Renderer } from "./renderer.js" */

const START_MS = 320;
const STAGGER_MS = 22;
const FLIGHT_MS = 3200;
const FRAMES = 48;
const SKIPPING_EVENTS = ["pointerup", "pointercancel", "keydown", "resize"];
const SKIP_DELAY_MS = 80;

/**
 * Any input ends it early.
 * @param {Renderer} renderer
 * @param {() => void} onEnd
 * @returns {() => void} stops it without calling `onEnd`
 */
export function celebrate(renderer, onEnd) {
  if (!paced(1)) {
    onEnd();
    return () => {};
  }
  const { cardWidth, cardHeight, piles } = renderer.layout;
  const centre = {
    x: (renderer.root.clientWidth - cardWidth) / 2,
    y: (renderer.root.clientHeight - cardHeight) / 2,
  };
  const widest = Math.min(centre.x, centre.y) - 0.25 * cardWidth;
  const flights = FOUNDATIONS.flatMap((pile, suit) =>
    renderer.cardsOf(pile).map((card, rank) => {
      const { box } = piles[pile];
      const keyframes = Array.from({ length: FRAMES + 1 }, (_, frame) => {
        const time = frame / FRAMES;
        const away = smooth(time / 0.2) * smooth((1 - time) / 0.2);
        // Each suit is an arm of a spiral, which opens into a ring as it turns.
        const ring = smooth((time - 0.35) / 0.3);
        const angle = 2 * Math.PI * (suit / 4 + rank / 52 + 0.9 * time);
        const radius = widest * (1 - (1 - ring) * 0.7 * (rank / 12));
        const x = away * (centre.x + radius * Math.sin(angle) - box.x);
        const y = away * (centre.y - radius * Math.cos(angle) - box.y);
        const turn = time < 0.5 ? away * angle : 4 * Math.PI + away * (angle - 4 * Math.PI);
        return { transform: `translate(${x}px, ${y}px) rotate(${turn}rad)` };
      });
      const delay = START_MS + (12 - rank) * STAGGER_MS;
      return card.element.animate(keyframes, { duration: FLIGHT_MS, delay });
    }),
  );
  const listening = new AbortController();
  const stop = () => {
    listening.abort();
    renderer.root.classList.remove("celebrating");
    for (const flight of flights) flight.cancel();
  };
  const end = () => {
    stop();
    onEnd();
  };
  renderer.root.classList.add("celebrating");
  flights[0].onfinish = end;
  // A moment after the input is over, so that it does not also press a button of the dialog.
  const skip = () => setTimeout(() => listening.signal.aborted || end(), SKIP_DELAY_MS);
  for (const type of SKIPPING_EVENTS) addEventListener(type, skip, { signal: listening.signal });
  return stop;
}

/** @param {number} share eased, and held within 0 to 1 */
function smooth(share) {
  const held = Math.max(0, Math.min(1, share));
  return held * held * (3 - 2 * held);
}
