// Finds the place on the table where a message hides least.

import { byId } from "../ui/dom.js";
import { PILES } from "./view.js";

/** @import { Box } from "./layout.js" */
/** @import { Renderer } from "./renderer.js" */

const MARGIN_PX = 8;
const STEP_PX = 8;
// What it costs to hide a pixel of each.
const COST = { faceDown: 0.2, faceUp: 1, inUse: 20, pointedOut: 1000 };

/**
 * Moves the messages to where they hide least, whenever they change.
 * @param {Renderer} renderer
 * @returns {() => void} to call when the cards have changed
 */
export function keepMessagesClear(renderer) {
  const messages = byId("messages");
  const place = () => {
    if (!messages.querySelector(".message:not([hidden]), .floating:not([hidden])")) return;
    const chips = [...messages.querySelectorAll(".chip")];
    const named = chips.map((it) => `${it.getAttribute("data-names")}`);
    const spot = () => clearSpot(renderer, messages.getBoundingClientRect(), named);
    messages.classList.remove("crowded");
    // Advice is about the cards, so with no room between them it goes over the status bar.
    if (messages.querySelector(".dismiss") && spot().cost > 0) messages.classList.add("crowded");
    const { x, y } = spot();
    messages.style.margin = `${Math.round(y + renderer.root.offsetTop)}px 0 0 ${Math.round(x)}px`;
    const { top, left, width } = renderer.root.getBoundingClientRect();
    byId("toast").style.cssText = `--top: ${top}px; --left: ${left}px; --width: ${width}px`;
  };
  const changes = { childList: true, subtree: true, attributeFilter: ["hidden"] };
  new MutationObserver(place).observe(messages, changes);
  new ResizeObserver(place).observe(renderer.root);
  return place;
}

/**
 * Of places that are equally good, the lowest and most central.
 * @param {Renderer} renderer
 * @param {{width: number, height: number}} size of the message
 * @param {string[]} named the cards that it speaks of
 */
function clearSpot(renderer, { width, height }, named) {
  const costs = PILES.flatMap((pile) => shownOf(renderer, pile, named));
  const room = { x: renderer.root.clientWidth - width, y: renderer.root.clientHeight - height };
  const sides = room.x > 4 * MARGIN_PX ? [MARGIN_PX, room.x - MARGIN_PX] : [];
  let best = { x: room.x / 2, y: 0, cost: Infinity };
  for (let y = room.y - MARGIN_PX; y >= 0 && best.cost > 0; y -= STEP_PX) {
    for (const x of [room.x / 2, ...sides]) {
      const box = { x, y, width, height };
      const cost = costs.reduce((sum, part) => sum + part.cost * overlap(box, part), 0);
      if (cost < best.cost) best = { x, y, cost };
    }
  }
  return best;
}

/**
 * The part that shows of each of a pile's cards.
 * @param {Renderer} renderer
 * @param {string} pile
 * @param {string[]} named
 * @returns {(Box & {cost: number})[]}
 */
function shownOf(renderer, pile, named) {
  const { cardWidth, cardHeight, piles } = renderer.layout;
  const points = piles[pile].cards;
  const isTalon = pile === "stock" || pile === "waste";
  if (!points.length) {
    const cost = renderer.piles[pile].dataset.marked ? COST.pointedOut : isTalon ? COST.inUse : 0;
    return [{ ...piles[pile].box, cost }];
  }
  return renderer.cardsOf(pile).map(({ face, element }, index) => {
    const [{ x, y }, next] = points.slice(index, index + 2);
    const isPointedOut = element.dataset.mark || (face && named.includes(face));
    const usual = isTalon ? COST.inUse : face ? COST.faceUp : COST.faceDown;
    const width = next?.y === y ? next.x - x : cardWidth;
    const height = next && next.y > y ? next.y - y : cardHeight;
    return { x, y, width, height, cost: isPointedOut ? COST.pointedOut : usual };
  });
}

/**
 * @param {Box} a
 * @param {Box} b
 */
function overlap(a, b) {
  const across = Math.min(a.x + a.width, b.x + b.width) - Math.max(a.x, b.x);
  const along = Math.min(a.y + a.height, b.y + b.height) - Math.max(a.y, b.y);
  return Math.max(0, across) * Math.max(0, along);
}
