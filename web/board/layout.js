// Where every pile and card lies on a table of a given size. Pure geometry, in CSS pixels.

import { COLUMNS, FOUNDATIONS, PILES } from "./view.js";

/** @import { View } from "../bridge/messages.js" */
/** @import { CardView } from "./view.js" */

/** @typedef {"full" | "compact" | "large"} Face */
/** @typedef {{x: number, y: number}} Point */
/** @typedef {Point & {width: number, height: number}} Box */

/**
 * @typedef {object} PileLayout
 * @property {Box} box the pile's place and its cards
 * @property {Box} zone where a tap or a drop counts for it
 * @property {Point[]} cards
 */

/**
 * @typedef {object} Layout
 * @property {number} cardWidth
 * @property {number} cardHeight
 * @property {Face} face small cards need the compact one
 * @property {Record<string, PileLayout>} piles
 */

/**
 * @typedef {object} Arrangement
 * @property {boolean} leftHanded
 * @property {boolean} [largePrint]
 * @property {string} stock "top"; or, on an upright table, the bottom "left" or "right"
 */

// Lengths below are in card widths.
const HEIGHT = 1.4;
const COMPACT_BELOW_PX = 74;
/** The strip of a covered card that holds its rank and suit. */
const INDEX_STRIP = { large: 0.5, compact: 0.39, full: 0.29 };
const FACE_UP_STEP = { large: 0.62, compact: 0.55, full: 0.33 };
const FACE_DOWN_STEP = { least: 0.07, most: 0.18 };
const GAP = { least: 0.08, most: 0.24 };
const ROW_GAP = 0.22;
const WASTE_STEP = 0.48;
/** Cards keep their size until a column outgrows this one, which few games see. */
const USUAL_COLUMN = { down: 4, up: 10 };
const WIDEST_CARD_PX = 190;

/**
 * @param {{width: number, height: number}} table
 * @param {Pick<View, "piles" | "rules">} view
 * @param {Arrangement} arrangement
 * @returns {Layout}
 */
export function layOut(table, view, { leftHanded, stock, largePrint }) {
  // On a low, wide table the stock and foundations stand beside the columns, not above them.
  const beside = table.width > 1.45 * table.height && table.height < 520;
  const atFoot = stock !== "top" && table.height > table.width;
  const foot = atFoot ? HEIGHT + 2 * ROW_GAP : 0;
  const across = beside ? 9.3 : 7;
  const lengths = [USUAL_COLUMN, ...COLUMNS.map((name) => countFaces(view.piles[name]))];
  const widthFor = (/** @type {number} */ strip) => {
    const longest = Math.max(...lengths.map((column) => leastLength(column, strip)));
    const tall = beside ? Math.max(longest, 4 * HEIGHT + 0.2) : HEIGHT + ROW_GAP + longest + foot;
    const wide = across + (Math.floor(across) + 1) * GAP.least;
    return Math.max(1, Math.floor(Math.min(table.width / wide, table.height / (tall + 0.1))));
  };
  const compact = widthFor(INDEX_STRIP.full) < COMPACT_BELOW_PX;
  const face = largePrint ? "large" : compact ? "compact" : "full";
  const width = Math.min(widthFor(INDEX_STRIP[face]), WIDEST_CARD_PX);
  const height = Math.round(width * HEIGHT);
  const gap = Math.min((table.width - across * width) / (Math.floor(across) + 1), GAP.most * width);
  const origins = (beside ? originsBeside : originsAbove)(table, width, height, gap, leftHanded);
  const floor = table.height - Math.round(foot * width);
  const stockIsRight = atFoot ? stock === "right" : leftHanded;
  if (atFoot) {
    const y = floor + Math.round(ROW_GAP * width);
    origins.stock = { x: origins[stockIsRight ? "7" : "1"].x, y };
    origins.waste = { x: origins[stockIsRight ? "6" : "2"].x, y };
  }

  /** @type {Record<string, PileLayout>} */
  const piles = {};
  for (const name of PILES) {
    const origin = origins[name];
    const cards = view.piles[name];
    const isColumn = COLUMNS.includes(name);
    let offsets = cards.map(() => ({ x: 0, y: 0 }));
    if (isColumn) {
      const room = (floor - origin.y - height) / width - 0.05;
      offsets = columnOffsets(cards, room, face).map((y) => ({ x: 0, y: Math.round(y * width) }));
    } else if (name === "waste") {
      const covered = Math.max(0, cards.length - view.rules.draw);
      // Mirrored, the fan still opens to the right, where it hides no rank.
      if (stockIsRight && !beside)
        origin.x -= Math.round((view.rules.draw - 1) * WASTE_STEP * width);
      offsets = cards.map((_, index) => {
        const spread = Math.round(Math.max(0, index - covered) * WASTE_STEP * width);
        return beside ? { x: 0, y: spread } : { x: spread, y: 0 };
      });
    }
    const last = offsets.at(-1) ?? { x: 0, y: 0 };
    const box = { ...origin, width: width + last.x, height: height + last.y };
    const zone = {
      x: box.x - gap / 2,
      y: box.y,
      width: box.width + gap,
      height: isColumn ? floor - box.y : box.height,
    };
    piles[name] = { box, zone, cards: offsets.map(({ x, y }) => ({ x: box.x + x, y: box.y + y })) };
  }
  return { cardWidth: width, cardHeight: height, face, piles };
}

/**
 * @callback Origins
 * @param {{width: number, height: number}} table
 * @param {number} width
 * @param {number} height
 * @param {number} gap
 * @param {boolean} mirrored
 * @returns {Record<string, Point>}
 */

/** @type {Origins} */
function originsAbove(table, width, height, gap, mirrored) {
  const left = (table.width - 7 * width - 6 * gap) / 2;
  const top = Math.round(0.05 * width);
  const at = (/** @type {number} */ slot, y = top) => ({
    x: Math.round(left + slot * (width + gap)),
    y,
  });
  const columnsTop = top + height + Math.round(ROW_GAP * width);
  return Object.fromEntries([
    ["stock", at(mirrored ? 6 : 0)],
    ["waste", at(mirrored ? 5 : 1)],
    ...FOUNDATIONS.map((name, index) => [name, at(index + (mirrored ? 0 : 3))]),
    ...COLUMNS.map((name, index) => [name, at(index, columnsTop)]),
  ]);
}

/** @type {Origins} */
function originsBeside(table, width, height, gap, mirrored) {
  const left = (table.width - 7 * width - 6 * gap) / 2;
  const top = Math.round(0.05 * width);
  const apart = Math.min(left - width - gap, 0.6 * width);
  const sides = [left - apart - width, table.width - left + apart].map(Math.round);
  const [stockX, homeX] = mirrored ? sides.reverse() : sides;
  const step = height + Math.floor(Math.min(gap, (table.height - 2 * top - 4 * height) / 3));
  return Object.fromEntries([
    ["stock", { x: stockX, y: top }],
    ["waste", { x: stockX, y: top + step }],
    ...FOUNDATIONS.map((name, index) => [name, { x: homeX, y: top + index * step }]),
    ...COLUMNS.map((name, index) => [
      name,
      { x: Math.round(left + index * (width + gap)), y: top },
    ]),
  ]);
}

/** @param {CardView[]} cards */
function countFaces(cards) {
  const up = cards.filter(([, face]) => face).length;
  return { down: cards.length - up, up };
}

/**
 * @param {{down: number, up: number}} column
 * @param {number} strip
 */
function leastLength({ down, up }, strip) {
  return down * FACE_DOWN_STEP.least + Math.max(0, up - 1) * strip + HEIGHT;
}

/**
 * How far down each card of a column lies. A long column closes up evenly until it fits.
 * @param {CardView[]} cards
 * @param {number} room
 * @param {Face} face
 */
function columnOffsets(cards, room, face) {
  const { down, up } = countFaces(cards);
  const covered = Math.max(0, up - 1);
  const least = down * FACE_DOWN_STEP.least + covered * INDEX_STRIP[face];
  const most = down * FACE_DOWN_STEP.most + covered * FACE_UP_STEP[face];
  const ease = most > least ? Math.max(0, Math.min(1, (room - least) / (most - least))) : 1;
  const downStep = FACE_DOWN_STEP.least + ease * (FACE_DOWN_STEP.most - FACE_DOWN_STEP.least);
  const upStep = INDEX_STRIP[face] + ease * (FACE_UP_STEP[face] - INDEX_STRIP[face]);
  return cards.map((_, at) => Math.min(at, down) * downStep + Math.max(0, at - down) * upStep);
}

/**
 * The pile at a point, and the index of the card that shows there (-1 for none).
 * @param {Layout} layout
 * @param {Point} point
 */
export function hitTest(layout, point) {
  const pile = PILES.find((name) => {
    const { x, y, width, height } = layout.piles[name].zone;
    return point.x >= x && point.x < x + width && point.y >= y - 1 && point.y < y + height;
  });
  if (!pile) return undefined;
  const { box, cards } = layout.piles[pile];
  if (point.y > box.y + box.height) return { pile, index: -1 };
  const x = Math.max(point.x, box.x);
  return { pile, index: cards.findLastIndex((card) => card.x <= x && card.y <= point.y + 1) };
}

/**
 * The pile that a card overlaps most. An overlap of under a quarter of a card is no choice.
 * @param {Layout} layout
 * @param {Box} box
 * @param {string[]} piles
 */
export function mostOverlapped(layout, box, piles) {
  let best;
  let most = 0;
  for (const pile of piles) {
    const { zone, box: cards } = layout.piles[pile];
    const across = Math.min(box.x + box.width, cards.x + cards.width) - Math.max(box.x, cards.x);
    const along = Math.min(box.y + box.height, zone.y + zone.height) - Math.max(box.y, zone.y);
    const isMeant = Math.min(across, along) >= box.width / 4;
    if (isMeant && across * along > most) [best, most] = [pile, across * along];
  }
  return best;
}
