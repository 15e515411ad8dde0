// Draws a card's face. Rank and suit both sit in the top strip, which a fanned column leaves showing.

import { html, svg } from "../ui/dom.js";

const [LEFT, MIDDLE, RIGHT] = [29, 50, 71];
const sides = (/** @type {number[]} */ ...rows) =>
  rows.flatMap((row) => [
    [LEFT, row],
    [RIGHT, row],
  ]);
const middles = (/** @type {number[]} */ ...rows) => rows.map((row) => [MIDDLE, row]);

/**
 * The pips of each rank, as [x, how far down the pip area].
 * @type {Record<string, number[][]>}
 */
const PIPS = {
  2: middles(0, 1),
  3: middles(0, 0.5, 1),
  4: sides(0, 1),
  5: [...sides(0, 1), ...middles(0.5)],
  6: sides(0, 0.5, 1),
  7: [...sides(0, 0.5, 1), ...middles(0.25)],
  8: [...sides(0, 0.5, 1), ...middles(0.25, 0.75)],
  9: [...sides(0, 1 / 3, 2 / 3, 1), ...middles(0.5)],
  T: [...sides(0, 1 / 3, 2 / 3, 1), ...middles(1 / 6, 5 / 6)],
};

/**
 * "compact" has one large pip and a large index, for small cards. "large" is the large print,
 * with no pictures. An "edge" is for a card of which only the left side shows.
 * @typedef {"full" | "compact" | "large" | "edge" | "large-edge"} FaceStyle
 */

/**
 * @param {string} card in notation
 * @param {FaceStyle} style
 */
export function drawFace([rank, suit], style) {
  const picture = svg("svg", { viewBox: "0 0 100 140" });
  const face = html("div", { class: `face suit-${suit} ${style}`, translate: "no" }, picture);
  if (style === "edge") {
    picture.append(rankText(rank, 5, 32, 36), suitSign(suit, 23, 58, 33));
    return face;
  }
  if (style === "large-edge") {
    const size = rank === "T" ? 44 : 54;
    picture.append(rankText(rank, rank === "T" ? 0 : 3, 45, size), suitSign(suit, 24, 78, 44));
    return face;
  }
  if (style === "large") {
    picture.append(
      rankText(rank, 3, 45, 56),
      suitSign(suit, 80, 25, 36),
      suitSign(suit, 50, 95, 80),
    );
    return face;
  }
  const compact = style === "compact";
  const index = compact
    ? [rankText(rank, 5, 34, 42), suitSign(suit, 78, 20, 33)]
    : [rankText(rank, 6, 24.5, 27), suitSign(suit, 84, 15, 20)];
  picture.append(...index);
  if ("JQK".includes(rank)) {
    picture.append(svg("g", { class: "instead-of-art" }, ...pips("A", suit, compact)));
    face.append(html("div", { class: `court court-${rank}${suit}` }));
  } else {
    picture.append(...pips(rank, suit, compact));
  }
  return face;
}

/**
 * @param {string} rank
 * @param {string} suit
 * @param {boolean} compact
 */
function pips(rank, suit, compact) {
  if (compact) return [suitSign(suit, 50, 90, 72)];
  if (rank === "A") return [suitSign(suit, 50, 78, 58)];
  // Four rows need smaller pips, further apart, to leave room for those between them.
  const [size, top, length, spread] = "9T".includes(rank) ? [19.5, 42, 83, 1.14] : [23, 45, 74, 1];
  return PIPS[rank].map(([x, down]) =>
    suitSign(suit, MIDDLE + (x - MIDDLE) * spread, top + down * length, size, down > 0.5),
  );
}

/**
 * @param {string} rank
 * @param {number} x
 * @param {number} y
 * @param {number} size
 */
function rankText(rank, x, y, size) {
  const text = svg("text", { x, y, "font-size": size }, rank === "T" ? "10" : rank);
  if (rank === "T") text.setAttribute("letter-spacing", `${-0.07 * size}`);
  return text;
}

/**
 * @param {string} suit
 * @param {number} x of its centre
 * @param {number} y
 * @param {number} size
 */
function suitSign(suit, x, y, size, upsideDown = false) {
  const scale = (upsideDown ? -size : size) / 100;
  const transform = `translate(${x} ${y}) scale(${scale}) translate(-50 -50)`;
  return svg("use", { href: `#suit-${suit}`, transform });
}
