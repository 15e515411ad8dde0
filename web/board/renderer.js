// Draws a view, and animates the difference from the one before.

import { html, setText, svg } from "../ui/dom.js";
import { suitIcon } from "../ui/suits.js";
import { describePile, spoken } from "../wording/names.js";
import { Card } from "./card.js";
import { layOut } from "./layout.js";
import { BARE_TABLE, COLUMNS, FOUNDATIONS, PILES } from "./view.js";

/** @import { View } from "../bridge/messages.js" */
/** @import { Arrangement, Layout } from "./layout.js" */

/** @typedef {"none" | "glide" | "deal"} Entrance */
/** @typedef {"selected" | "target" | "hint" | "hint-target" | "lost" | "lost-target" | "pending"} Mark */

const DEAL_STEP_MS = 22;

export class Renderer {
  view = BARE_TABLE;
  /** @type {Layout} */
  layout;
  /** @type {Record<string, HTMLElement>} */
  piles = Object.fromEntries(PILES.map((name) => [name, pileElement(name)]));
  /** @type {Arrangement} */
  arrangement = { leftHanded: false, stock: "top" };
  /** @type {Card[]} by key */
  #cards = [];
  #size;

  /** @param {HTMLElement} root */
  constructor(root) {
    this.root = root;
    root.append(...PILES.map((name) => this.piles[name]));
    this.#size = this.#measure();
    this.layout = layOut(this.#size, this.view, this.arrangement);
    this.draw(this.view, "none");
  }

  /** Fits the table to its element again. Returns whether its size had changed. */
  fit() {
    const { width, height } = this.#size;
    this.#size = this.#measure();
    return width !== this.#size.width || height !== this.#size.height;
  }

  #measure() {
    return { width: this.root.clientWidth, height: this.root.clientHeight };
  }

  /**
   * The cards of a pile, from an index on.
   * @param {string} pile
   */
  cardsOf(pile, from = 0) {
    return this.view.piles[pile].slice(from).map(([key]) => this.#cards[key]);
  }

  /**
   * @param {View} view
   * @param {Entrance} entrance
   * @param {Card[]} [dropped] cards that the player has let go of
   */
  draw(view, entrance, dropped = []) {
    const layout = layOut(this.#size, view, this.arrangement);
    // All reading comes before all writing, so that styles are worked out once.
    const steps = PILES.flatMap((pile) =>
      view.piles[pile].map(([key, face, isHidden], index) => {
        this.#cards[key] ??= new Card();
        const card = this.#cards[key];
        const point = layout.piles[pile].cards[index];
        const moves = card.pile && (dropped.includes(card) || !card.restsAt(point));
        const flips = card.pile && !face !== !card.face;
        const returns = dropped.includes(card) && card.pile === pile;
        const from = moves && card.position;
        return { card, face, isHidden, pile, index, point, flips, returns, from };
      }),
    );
    for (const card of dropped) card.letGo();
    this.view = view;
    this.layout = layout;
    this.#drawPlaces();
    const edge = layout.face === "large" ? "large-edge" : "edge";
    for (const { card, face, isHidden, pile, index, point, flips, returns, from } of steps) {
      const parent = this.piles[pile];
      // The pile's first child is its marked place; the cards follow from bottom to top.
      const before = parent.children[index + 1] ?? null;
      if (before !== card.element) parent.insertBefore(card.element, before);
      const [above, next] = layout.piles[pile].cards.slice(index + 1, index + 3);
      card.show(face, above?.x > point.x ? edge : layout.face, isHidden);
      card.place(pile, layout.piles[pile].box, point, index);
      // Shadows would add up to a black rim under a squared pile.
      card.element.classList.toggle("buried", next?.x === point.x && next.y === point.y);
      if (entrance !== "glide") continue;
      if (from) card.flyFrom(from, { spring: returns });
      if (flips) card.flip();
    }
    if (entrance === "deal") this.#deal();
  }

  #drawPlaces() {
    const { layout, view } = this;
    this.root.style.setProperty("--card-width", `${layout.cardWidth}px`);
    this.root.style.setProperty("--card-height", `${layout.cardHeight}px`);
    for (const name of PILES) {
      const { x, y, width, height } = layout.piles[name].box;
      const box = { left: `${x}px`, top: `${y}px`, width: `${width}px`, height: `${height}px` };
      Object.assign(this.piles[name].style, box);
      setText(this.piles[name].querySelector(".unseen"), spoken(describePile(view, name)));
    }
    const turnsOver = view.moves.some((move) => move.target === "stock");
    this.piles.stock.classList.toggle("turns-over", turnsOver);
    this.piles.stock.classList.toggle("spent", !turnsOver && view !== BARE_TABLE);
  }

  #deal() {
    let dealt = 0;
    for (let row = 0; row < COLUMNS.length; row++) {
      for (const card of COLUMNS.flatMap((column) => this.cardsOf(column)[row] ?? [])) {
        const delay = dealt++ * DEAL_STEP_MS;
        card.flyFrom(this.layout.piles.stock.box, { delay });
        if (card.face) card.flip(delay + 120);
      }
    }
  }

  /**
   * Marks the last cards of a pile, or its place if it is empty.
   * @param {Mark} mark
   * @param {string} pile
   */
  mark(mark, pile, count = 1) {
    const cards = this.cardsOf(pile, -count).map((card) => card.element);
    for (const element of cards.length ? cards : [this.piles[pile].children[0]]) {
      element.setAttribute("data-mark", mark);
    }
    this.piles[pile].dataset.marked = mark;
  }

  clearMarks() {
    for (const element of this.root.querySelectorAll("[data-mark], [data-marked]")) {
      element.removeAttribute("data-mark");
      element.removeAttribute("data-marked");
      element.classList.remove("over");
    }
  }
}

/** @param {string} name */
function pileElement(name) {
  const place = html("div", { class: "place" }, html("span", { class: "unseen" }));
  const icon = (/** @type {string} */ id) =>
    svg("svg", { class: `icon ${id}`, "aria-hidden": "true" }, svg("use", { href: `#${id}` }));
  if (name === "stock") place.append(icon("turn-over"), icon("no-more"));
  if (FOUNDATIONS.includes(name)) place.append(suitIcon(name.toUpperCase()));
  if (COLUMNS.includes(name)) place.append(icon("crown"));
  const tabindex = name === "stock" ? 0 : -1;
  return html("div", { class: "pile", "data-pile": name, role: "button", tabindex }, place);
}
