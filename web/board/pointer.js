// Taps, double taps and drags, from mouse, touch and pen alike.
// What was hit comes from the layout, not the DOM, so a card in flight never catches a tap.

import { hitTest, mostOverlapped } from "./layout.js";
import { FOUNDATIONS, PILES } from "./view.js";

/** @import { Board } from "./board.js" */
/** @import { Card } from "./card.js" */
/** @import { Point } from "./layout.js" */

/**
 * @typedef {object} Press
 * @property {number} pointerId
 * @property {Point} start
 * @property {string} [pile]
 * @property {boolean} onFelt
 * @property {boolean} covered whether the card that was hit is face down, or under another in the waste
 * @property {string} [card] the face that was hit, if it can be picked up
 * @property {Card[]} [held] set once the press has become a drag
 * @property {string} [over] the legal pile under the dragged card
 */

const SHAKE_PX = 10;
const DOUBLE_TAP_MS = 450;

export class Pointer {
  #board;
  /** @type {Press | undefined} */
  #press;
  /** @type {{time: number, card?: string, point: Point, played: boolean} | undefined} */
  #lastTap;
  #corner = { x: 0, y: 0 };

  /** @param {Board} board */
  constructor(board) {
    this.#board = board;
    const { root } = board.renderer;
    board.onInterrupt = () => this.#endPress();
    board.onAnotherGame = () => {
      this.#lastTap = undefined;
    };
    root.addEventListener("pointerdown", (event) => {
      if (isFromScreenReader(event)) return;
      this.#corner = root.getBoundingClientRect();
      if (event.isTrusted) root.setPointerCapture(event.pointerId);
      board.inTurn(() => this.#down(event));
    });
    root.addEventListener("pointermove", (event) => board.inTurn(() => this.#move(event)));
    root.addEventListener("pointerup", (event) => board.inTurn(() => this.#up(event)));
    for (const type of /** @type {const} */ (["pointercancel", "lostpointercapture"])) {
      root.addEventListener(type, ({ pointerId }) =>
        board.inTurn(() => pointerId === this.#press?.pointerId && this.#cancel()),
      );
    }
    // Otherwise a quick drag starts a fling, and Chromium spends the next tap on stopping it.
    root.addEventListener("touchmove", (event) => event.cancelable && event.preventDefault(), {
      passive: false,
    });
    root.addEventListener("contextmenu", (event) => event.preventDefault());
    // Safari zooms on a double tap in spite of `touch-action`.
    root.addEventListener("dblclick", (event) => event.preventDefault());
    addEventListener("blur", () => board.inTurn(() => this.#cancel()));
  }

  /** @param {PointerEvent} event */
  #pointOf(event) {
    return { x: event.clientX - this.#corner.x, y: event.clientY - this.#corner.y };
  }

  /** @param {PointerEvent} event */
  #down(event) {
    if (this.#press?.held) return this.#cancel();
    // Two thumbs drumming on the stock overlap: the first has tapped once the second lands.
    if (this.#press?.pile === "stock") {
      this.#endPress();
      this.#board.draw();
    }
    const start = this.#pointOf(event);
    const { pile, index } = hitTest(this.#board.renderer.layout, start) ?? { index: -1 };
    const cards = pile ? this.#board.view.piles[pile] : [];
    const onFelt = index < 0 && (!pile || !this.#isOnPlace(pile, start));
    if (event.button === 2 && onFelt) this.#board.onSweep();
    if (event.button !== 0) return;
    const face = cards[index]?.[1];
    const covered =
      index >= 0 && pile !== "stock" && (!face || (pile === "waste" && index < cards.length - 1));
    const { pointerId } = event;
    this.#press = { pointerId, start, pile, onFelt, covered, card: covered ? undefined : face };
  }

  /**
   * @param {string} pile
   * @param {Point} point
   */
  #isOnPlace(pile, point) {
    const { box } = this.#board.renderer.layout.piles[pile];
    return point.y <= box.y + box.height;
  }

  /** @param {PointerEvent} event */
  #move(event) {
    const press = this.#press;
    if (press?.pointerId !== event.pointerId) return;
    // A second button, or a release that the page never heard of.
    if (event.pointerType === "mouse" && event.buttons !== 1) return this.#cancel();
    const point = this.#pointOf(event);
    const offset = { x: point.x - press.start.x, y: point.y - press.start.y };
    if (!press.held) {
      if (!press.pile || Math.hypot(offset.x, offset.y) <= SHAKE_PX) return;
      if (press.covered) {
        this.#endPress();
        this.#board.attemptCovered(press.pile);
      }
      if (!press.card) return;
      this.#board.select({ pile: press.pile, card: press.card });
      press.held = this.#board.lift();
      this.#lastTap = undefined;
    }
    for (const card of press.held) card.hold(offset);
    this.#setOver(press, this.#legalPileUnder(press.held[0]));
  }

  /** @param {PointerEvent} event */
  #up(event) {
    const press = this.#press;
    if (press?.pointerId !== event.pointerId) return;
    this.#endPress();
    const point = this.#pointOf(event);
    if (!press.held) {
      const slid = Math.hypot(point.x - press.start.x, point.y - press.start.y) > SHAKE_PX;
      const pile = hitTest(this.#board.renderer.layout, point)?.pile;
      const dealtByHand = press.pile === "stock" && pile === "waste";
      if (!slid || pile === press.pile || dealtByHand) this.#tap(press, event.timeStamp);
      return;
    }
    const to = press.over ?? this.#pileUnder(press.held[0], PILES);
    if (to && to !== press.pile) this.#board.attempt(to);
    else this.#board.putBack();
  }

  /**
   * @param {Press} press
   * @param {number} time
   */
  #tap({ pile, card, covered, onFelt, start }, time) {
    const board = this.#board;
    const { selection } = board;
    const last = this.#lastTap && time - this.#lastTap.time < DOUBLE_TAP_MS && this.#lastTap;
    this.#lastTap = undefined;
    if (pile === "stock") return board.draw();
    // A habitual double tap must not also play the card that was beneath.
    const near = last && Math.hypot(start.x - last.point.x, start.y - last.point.y) < 3 * SHAKE_PX;
    if (near && last.played) return;
    if (onFelt && !selection) {
      if (near && !last.card) board.onSweep();
      else this.#lastTap = { time, point: start, played: false };
      return;
    }
    if (!pile) return board.select(undefined);
    if (last && card && last.card === card && !FOUNDATIONS.includes(pile)) {
      return board.attempt(FOUNDATIONS[0], { pile, card });
    }
    if (selection && board.moveTo(pile)) return board.attempt(pile);
    const mayBeAPlace = selection && selection.pile !== pile && pile !== "waste";
    const isHome = FOUNDATIONS.includes(pile);
    if (mayBeAPlace && (!card || isHome)) return board.attempt(pile);
    if (!card) return covered ? board.attemptCovered(pile) : board.select(undefined);
    const played = board.playsOnOneTap && !isHome;
    this.#lastTap = { time, card, point: start, played };
    if (selection?.card === card) return board.select(undefined);
    // A card that has no move of its own was meant as a destination, so say why it is none.
    if (mayBeAPlace && !board.movesOf({ pile, card }).length) return board.attempt(pile);
    if (played) board.attempt("best", { pile, card });
    else board.select({ pile, card });
  }

  /** @param {Card} lead */
  #legalPileUnder(lead) {
    const legal = PILES.filter((pile) => this.#board.moveTo(pile));
    const pile = this.#pileUnder(lead, legal);
    if (!pile) return undefined;
    // A card put back where it came from stays there, even if it brushes a neighbour.
    const { box } = this.#board.renderer.layout.piles[lead.pile ?? pile];
    const { x, y } = lead.position;
    const { cardWidth, cardHeight } = this.#board.renderer.layout;
    const isBack =
      x > box.x - 0.3 * cardWidth &&
      x < box.x + box.width - 0.7 * cardWidth &&
      y > box.y - 0.3 * cardHeight &&
      y < box.y + box.height - 0.7 * cardHeight;
    return isBack ? undefined : this.#board.moveTo(pile)?.target;
  }

  /**
   * @param {Card} lead
   * @param {string[]} piles
   */
  #pileUnder(lead, piles) {
    const { layout } = this.#board.renderer;
    const box = { ...lead.position, width: layout.cardWidth, height: layout.cardHeight };
    return mostOverlapped(layout, box, piles);
  }

  /**
   * @param {Press} press
   * @param {string | undefined} over
   */
  #setOver(press, over) {
    if (over === press.over) return;
    if (press.over) this.#board.renderer.piles[press.over].classList.remove("over");
    if (over) this.#board.renderer.piles[over].classList.add("over");
    press.over = over;
  }

  #endPress() {
    this.#press = undefined;
  }

  #cancel() {
    if (this.#press?.held) this.#board.putBack();
    this.#endPress();
  }
}

/**
 * Screen readers imitate a press with a pointer of next to no size or no pressure, and then click.
 * VoiceOver's is a third of a pixel.
 * @param {PointerEvent} event
 */
export function isFromScreenReader({ width, height, pressure, pointerType, isTrusted }) {
  if (!isTrusted) return false;
  const onAndroid = /Android/.test(navigator.userAgent);
  return onAndroid
    ? pointerType === "mouse" && width === 1 && pressure === 0
    : width < 0.5 && height < 0.5;
}
