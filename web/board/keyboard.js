// The table by keyboard or screen reader: one tab stop, and a button for each pile.

import { describePile } from "../wording/names.js";
import { TABLE } from "../wording/words.js";
import { isFromScreenReader } from "./pointer.js";
import { COLUMNS, FOUNDATIONS, PILES } from "./view.js";

/** @import { Board } from "./board.js" */

/** @type {Record<string, [axis: "x" | "y", sign: number]>} */
const ARROWS = {
  ArrowLeft: ["x", -1],
  ArrowRight: ["x", 1],
  ArrowUp: ["y", -1],
  ArrowDown: ["y", 1],
};

export class Keyboard {
  #board;
  #current = "stock";

  /** @param {Board} board */
  constructor(board) {
    this.#board = board;
    const { root } = board.renderer;
    let pressedForReal = false;
    root.addEventListener("pointerdown", (event) => {
      pressedForReal = !isFromScreenReader(event);
    });
    root.addEventListener("click", (event) => {
      const pile = pileOf(event);
      // A real press has been dealt with already, card by card.
      if (pile && !(pressedForReal && event.detail)) board.inTurn(() => board.activate(pile));
      pressedForReal = false;
    });
    root.addEventListener("focusin", (event) => {
      board.renderer.piles[this.#current].tabIndex = -1;
      this.#current = pileOf(event) ?? this.#current;
      board.renderer.piles[this.#current].tabIndex = 0;
    });
    root.addEventListener("keydown", (event) => {
      if (event.ctrlKey || event.metaKey || event.altKey) return;
      const run = this.#actionFor(event.key);
      if (!run) return;
      // Keys that move the focus keep their turn too, or they would overtake those that wait.
      board.inTurn(run);
      event.preventDefault();
    });
    addEventListener("keydown", (event) => {
      const isTaken = event.defaultPrevented || event.altKey || event.metaKey || event.ctrlKey;
      if (isTaken || !(event.key in ARROWS) || document.querySelector("dialog[open]")) return;
      this.focus();
      event.preventDefault();
    });
  }

  /** @param {string} key pressed with the focus on the table */
  #actionFor(key) {
    if (key in ARROWS) return () => this.focus(this.#neighbour(...ARROWS[key]));
    if (key === "Home") return () => this.focus(PILES[0]);
    if (key === "End") return () => this.focus(PILES[PILES.length - 1]);
    if (key === "Enter" || key === " ") return () => this.#board.activate(this.#current);
    return undefined;
  }

  /** @returns {Record<string, () => void>} the keys that work wherever the focus is */
  get shortcuts() {
    const board = this.#board;
    const choose = (/** @type {string} */ pile) => () => {
      this.focus(pile);
      board.activate(pile);
    };
    return {
      ...Object.fromEntries(COLUMNS.map((column) => [column, choose(column)])),
      d: choose("stock"),
      w: choose("waste"),
      f: () => this.#sendHome(),
      b: () =>
        board.onSpeak(PILES.map((pile) => TABLE.read({ pile: [describePile(board.view, pile)] }))),
      m: () => board.onAsk(undefined, []),
      escape: () => board.putBack(),
    };
  }

  focus(pile = this.#current) {
    this.#board.renderer.piles[pile].focus();
  }

  #sendHome() {
    const pile = this.#current === "stock" ? "waste" : this.#current;
    this.#board.attempt(FOUNDATIONS[0], this.#board.selection ?? { pile });
  }

  /**
   * The nearest pile in a direction, as the table lies now.
   * @param {"x" | "y"} axis
   * @param {number} sign
   */
  #neighbour(axis, sign) {
    const { piles } = this.#board.renderer.layout;
    const here = piles[this.#current].box;
    const aside = axis === "x" ? "y" : "x";
    const ahead = (/** @type {string} */ pile) => sign * (piles[pile].box[axis] - here[axis]);
    const cost = (/** @type {string} */ pile) =>
      ahead(pile) + 3 * Math.abs(piles[pile].box[aside] - here[aside]);
    const [nearest] = PILES.filter((pile) => ahead(pile) > 0).sort((a, b) => cost(a) - cost(b));
    return nearest ?? this.#current;
  }
}

/** @param {Event} event */
function pileOf({ target }) {
  const pile = target instanceof Element ? target.closest("[data-pile]") : null;
  return pile?.getAttribute("data-pile") ?? undefined;
}
