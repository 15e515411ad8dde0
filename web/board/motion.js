// How fast things move: the player's setting, unless the system asks for no motion.

/** @type {Record<string, number>} */
const PACES = { slow: 1.7, normal: 1, fast: 0.55, off: 0 };
const reduced = matchMedia("(prefers-reduced-motion: reduce)");

/**
 * A duration at the chosen speed. 0 means: do not animate.
 * @param {number} ms at normal speed
 */
export function paced(ms) {
  return reduced.matches ? 0 : ms * (PACES[document.documentElement.dataset.speed ?? ""] ?? 1);
}
