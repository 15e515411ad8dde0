// The table as the player handles it: what is picked up, and where it may go.
// It knows no rule. Destinations arrive in the view, and attempts leave through `onAttempt`.

import { describePile } from "../wording/names.js";
import { TABLE } from "../wording/words.js";
import { Renderer } from "./renderer.js";
import { FOUNDATIONS, PILES } from "./view.js";

/** @import { Gesture, MoveView, Sentence, View } from "../bridge/messages.js" */
/** @import { Arrangement } from "./layout.js" */
/** @import { Card } from "./card.js" */
/** @import { Entrance } from "./renderer.js" */

/**
 * A card with those on it; or a whole pile, whose run will follow from its destination.
 * @typedef {{pile: string, card?: string}} Selection
 */

export class Board {
  /** @type {Selection | undefined} */
  selection;
  /** @type {(attempt: Gesture) => void} */
  onAttempt = () => {};
  /** @type {(said: Sentence[]) => void} */
  onSpeak = () => {};
  /** @type {(pile: string | undefined, before: Sentence[]) => void} asks for the moves in words */
  onAsk = () => {};
  /** @type {(input: () => void) => void} runs input once the cards are those that it is meant for */
  inTurn = (input) => input();
  /** Whether one tap plays a card to its best place. */
  playsOnOneTap = false;
  /** Called when a drag can no longer go on. */
  onInterrupt = () => {};
  /** Called to send home all that can go. */
  onSweep = () => {};
  onAnotherGame = () => {};
  /** Called when a card is picked up or a hint's marks go, so that the words can go too. */
  onOutdated = () => {};
  #isAdvising = false;
  /** @type {Card[]} */
  #held = [];
  /** @type {Gesture | undefined} */
  #lastAttempt;

  /** @param {HTMLElement} root */
  constructor(root) {
    this.renderer = new Renderer(root);
    new ResizeObserver(() => this.renderer.fit() && this.#redraw()).observe(root);
  }

  get view() {
    return this.renderer.view;
  }

  get isHolding() {
    return this.#held.length > 0;
  }

  /** @param {Arrangement} arrangement */
  arrange(arrangement) {
    this.renderer.arrangement = arrangement;
    this.#redraw();
  }

  #redraw() {
    this.onInterrupt();
    if (this.isHolding) this.select(undefined);
    this.renderer.draw(this.view, "none", this.#held.splice(0));
  }

  /**
   * @param {View} view
   * @param {Entrance} entrance
   */
  show(view, entrance) {
    // The engine's first answer repeats the stored view, and must not snatch a card from the hand.
    const inHand = this.selection && entrance === "glide";
    if (inHand && JSON.stringify(view.piles) === JSON.stringify(this.view.piles)) {
      return this.renderer.draw(view, entrance);
    }
    this.#lastAttempt = undefined;
    this.onInterrupt();
    if (entrance !== "glide") this.onAnotherGame();
    this.select(undefined);
    this.renderer.draw(view, entrance, this.#held.splice(0));
  }

  /** @param {Selection | undefined} selection */
  movesOf(selection) {
    return this.view.moves.filter(
      ({ source, card }) => card && source === selection?.pile && card === (selection.card ?? card),
    );
  }

  /**
   * The selection's legal move to a pile. Any foundation stands for the card's own.
   * @param {string} pile
   * @param {Selection} [selection]
   */
  moveTo(pile, selection = this.selection) {
    const piles = FOUNDATIONS.includes(pile) ? FOUNDATIONS : [pile];
    return this.movesOf(selection).find(({ target }) => piles.includes(target));
  }

  /** @param {Selection | undefined} selection */
  select(selection) {
    const outdates = this.#isAdvising || selection;
    this.selection = selection;
    this.#isAdvising = false;
    this.renderer.clearMarks();
    if (outdates) this.onOutdated();
    for (const pile of PILES) this.renderer.piles[pile].removeAttribute("aria-pressed");
    if (!selection) return;
    const moves = this.movesOf(selection);
    const count = Math.max(this.#run(selection).length, ...moves.map((move) => move.count));
    this.renderer.mark("selected", selection.pile, count);
    this.renderer.piles[selection.pile].setAttribute("aria-pressed", "true");
    for (const { target } of moves) this.renderer.mark("target", target);
  }

  /**
   * Acts on a whole pile, as a key or a screen reader does.
   * @param {string} pile
   */
  activate(pile) {
    const { selection } = this;
    const top = this.view.piles[pile].at(-1)?.[1];
    if (pile === "stock") {
      this.draw();
    } else if (selection?.pile === pile) {
      this.select(undefined);
      this.onSpeak([TABLE.putBack()]);
    } else if (selection) {
      this.attempt(pile);
    } else if (top) {
      this.select({ pile });
      this.onAsk(pile, [TABLE.pickedUp({ card: { card: top } })]);
    } else {
      this.onSpeak([describePile(this.view, pile)]);
    }
  }

  draw() {
    this.attempt("waste", { pile: "stock" });
  }

  /**
   * Tries to move the selection. Its marks stay until the answer: any change to the page here
   * would make Chromium hold that answer back until it has drawn a frame.
   * @param {string} to a pile, or "best" for the engine to choose
   * @param {Selection} [selection]
   */
  attempt(to, selection = this.selection) {
    if (!selection) return;
    const { pile, card } = selection;
    this.selection = undefined;
    this.#lastAttempt = { source: pile, target: to, card };
    this.onAttempt(this.#lastAttempt);
  }

  /**
   * Tries to pick up a card that is face down or under another, which earns the reason why not.
   * @param {string} pile
   */
  attemptCovered(pile) {
    this.select(undefined);
    this.onAttempt({ source: pile, target: "best", covered: true });
  }

  /** Takes up the selected cards, for a drag. */
  lift() {
    this.#held = this.selection ? this.#run(this.selection) : [];
    return this.#held;
  }

  /** Lets held cards spring back. */
  putBack() {
    this.onInterrupt();
    this.select(undefined);
    for (const card of this.#held.splice(0)) card.flyFrom(card.letGo(), { spring: true });
  }

  /**
   * Shows that the last attempt was refused.
   * @param {View} view the game as it still is
   */
  refuse(view) {
    const attempt = this.#lastAttempt;
    this.#lastAttempt = undefined;
    if (view.id !== this.view.id || !this.view.moves.length) return this.show(view, "glide");
    if (attempt && !this.isHolding) {
      for (const card of this.#run({ pile: attempt.source, card: attempt.card })) card.shake();
    }
    this.putBack();
  }

  /**
   * Points out a move: its cards, and its place.
   * @param {MoveView} move
   * @param {"hint" | "lost"} mark
   */
  pointOut({ card, source, target, count }, mark = "hint") {
    this.pointAt(card ? source : "stock", card ? count : 1, mark);
    if (card) this.renderer.mark(`${mark}-target`, target);
  }

  /**
   * @param {string} pile
   * @param {number} count of its last cards
   * @param {"hint" | "lost"} mark
   */
  pointAt(pile, count, mark = "hint") {
    this.stopPointing();
    this.putBack();
    this.#isAdvising = mark === "hint";
    this.renderer.mark(mark, pile, count);
  }

  stopPointing() {
    if (this.#isAdvising) this.renderer.clearMarks();
    this.#isAdvising = false;
  }

  /** @param {Selection} selection */
  #run({ pile, card }) {
    const index = this.view.piles[pile].findIndex(([, face]) => card && face === card);
    return this.renderer.cardsOf(pile, index);
  }
}
