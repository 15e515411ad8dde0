import { svg } from "./dom.js";

/**
 * A suit sign by itself.
 * @param {string} suit
 */
export function suitIcon(suit) {
  const attributes = { class: `sign suit-${suit}`, viewBox: "0 0 100 100", "aria-hidden": "true" };
  return svg("svg", attributes, svg("use", { href: `#suit-${suit}` }));
}
