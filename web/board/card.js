// One card on the table, and the ways in which it moves.

import { html, setAttribute } from "../ui/dom.js";
import { drawFace } from "./faces.js";
import { paced } from "./motion.js";

/** @import { FaceStyle } from "./faces.js" */
/** @import { Point } from "./layout.js" */

const GLIDE = "cubic-bezier(0.25, 0.7, 0.3, 1)";
const SPRING = "cubic-bezier(0.3, 1.35, 0.5, 1)";
const Z_FLYING = 100;
const Z_HELD = 200;

export class Card {
  #back = html("div", { class: "back" });
  #sheet = html("div", { class: "sheet" }, this.#back);
  element = html("div", { class: "card", "aria-hidden": "true" }, this.#sheet);
  /** @type {string | undefined} */
  face;
  /** @type {string | undefined} */
  pile;
  /** @type {FaceStyle | undefined} */
  #style;
  #depth = 0;
  /** Its pile's corner, from which its transform counts. */
  #origin = { x: 0, y: 0 };
  /** Where it rests on the table. */
  #rest = { x: 0, y: 0 };
  /** @type {Point | undefined} */
  #held;
  /** @type {Animation | undefined} */
  #flight;

  /** Where it shows right now. */
  get position() {
    if (this.#held) return this.#held;
    if (!this.#flight) return this.#rest;
    const { e, f } = new DOMMatrix(getComputedStyle(this.element).transform);
    return { x: this.#origin.x + e, y: this.#origin.y + f };
  }

  /** @param {Point} point */
  restsAt(point) {
    return point.x === this.#rest.x && point.y === this.#rest.y;
  }

  /**
   * A face exists in the DOM only while the player may see it.
   * @param {string | undefined} face
   * @param {FaceStyle} style
   * @param {boolean} isHidden it lies face down, and shows through its back
   */
  show(face, style, isHidden = false) {
    this.element.classList.toggle("see-through", isHidden);
    setAttribute(this.element, "data-card", isHidden ? undefined : face);
    if (face === this.face && style === this.#style) return;
    this.face = face;
    this.#style = style;
    this.#sheet.replaceChildren(...(face ? [drawFace(face, style)] : []), this.#back);
  }

  /**
   * @param {string} pile
   * @param {Point} origin
   * @param {Point} point
   * @param {number} depth
   */
  place(pile, origin, point, depth) {
    setAttribute(this.element, "data-in", this.face && pile);
    const unchanged = this.#origin.x === origin.x && this.#origin.y === origin.y;
    if (unchanged && this.restsAt(point) && pile === this.pile && depth === this.#depth) return;
    this.pile = pile;
    this.#origin = origin;
    this.#rest = point;
    this.#depth = depth;
    this.#stop();
    this.#draw();
  }

  /**
   * Glides to its place.
   * @param {Point} from
   * @param {{delay?: number, spring?: boolean}} [how]
   */
  flyFrom(from, { delay = 0, spring = false } = {}) {
    const distance = Math.hypot(from.x - this.#rest.x, from.y - this.#rest.y);
    const duration = paced((spring ? 260 : 150) + Math.min(150, distance / 4));
    if (!duration || distance < 1) return;
    this.#stop();
    const flight = this.element.animate(
      { transform: [this.#transform(from), this.#transform(this.#rest)] },
      { duration, delay: paced(delay), easing: spring ? SPRING : GLIDE, fill: "backwards" },
    );
    this.#flight = flight;
    flight.onfinish = () => {
      if (this.#flight !== flight) return;
      this.#flight = undefined;
      this.#draw();
    };
    this.#draw();
  }

  /** Turns over to the side that it now shows. */
  flip(delay = 0) {
    const duration = paced(240);
    if (!duration) return;
    /** @type {KeyframeAnimationOptions} */
    const timing = { duration, delay: paced(delay), fill: "backwards" };
    this.#sheet.animate({ transform: ["none", "scale(0.02, 1.06)", "none"] }, timing);
    if (this.face) this.#back.animate({ opacity: [1, 1, 0, 0], offset: [0, 0.5, 0.5, 1] }, timing);
  }

  shake() {
    const sway = [0, -4, 4, -3, 2, 0].map((percent) => `translateX(${percent}%)`);
    if (paced(1)) this.#sheet.animate({ transform: sway }, paced(300));
  }

  /** @param {Point} offset from its place */
  hold(offset) {
    if (!this.#held) {
      this.#stop();
      this.element.classList.add("held");
    }
    this.#held = { x: this.#rest.x + offset.x, y: this.#rest.y + offset.y };
    this.#draw();
  }

  /** Ends a hold, and returns where the card was. */
  letGo() {
    const from = this.position;
    this.#held = undefined;
    this.element.classList.remove("held");
    this.#draw();
    return from;
  }

  #stop() {
    this.#flight?.cancel();
    this.#flight = undefined;
  }

  #draw() {
    const { style } = this.element;
    style.transform = this.#transform(this.#held ?? this.#rest);
    style.zIndex = `${1 + this.#depth + (this.#held ? Z_HELD : this.#flight ? Z_FLYING : 0)}`;
  }

  /** @param {Point} point */
  #transform({ x, y }) {
    return `translate(${x - this.#origin.x}px, ${y - this.#origin.y}px)`;
  }
}
