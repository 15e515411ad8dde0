// The chance over a game, with its marks. The graph is also the slider.

import { byId, html, svg } from "../../ui/dom.js";

/** @import { Moment } from "../../bridge/messages.js" */

const SNAP_PX = 10;

export class Graph {
  /** @type {(at: number) => void} */
  onSeek = () => {};
  slider = byId("review-slider", HTMLInputElement);
  #box = byId("graph");
  #area = svg("path", { class: "area" });
  #line = svg("path");
  #cursor = svg("line", { class: "cursor", y1: -4, y2: 104 });
  #pins = html("div");
  #moves = 1;
  /** @type {Moment[]} */
  #marks = [];

  constructor() {
    const frame = { viewBox: "0 0 100 100", preserveAspectRatio: "none", "aria-hidden": "true" };
    const half = svg("line", { class: "half", x1: 0, x2: 100, y1: 50, y2: 50 });
    this.#box.append(svg("svg", frame, half, this.#area, this.#line, this.#cursor), this.#pins);
    this.slider.oninput = () => this.onSeek(this.slider.valueAsNumber);
    // The slider itself takes no pointer: on an iPhone only its thumb would.
    this.#box.onpointerdown = (event) => {
      this.#box.setPointerCapture(event.pointerId);
      this.#follow(event);
    };
    this.#box.onpointermove = (event) =>
      this.#box.hasPointerCapture(event.pointerId) && this.#follow(event);
  }

  /**
   * @param {number} moves in the whole game
   * @param {number[]} chances as far as they are known
   * @param {Moment[]} marks
   */
  draw(moves, chances, marks) {
    this.slider.max = `${moves}`;
    this.#moves = Math.max(1, moves);
    this.#marks = marks;
    const corners = chances.flatMap((chance, at) =>
      chance === chances[at - 1] && chance === chances[at + 1]
        ? []
        : `${this.#across(at)} ${100 - 100 * chance}`,
    );
    const line = corners.length ? `M${corners.join("L")}` : "";
    this.#line.setAttribute("d", line);
    this.#area.setAttribute("d", line && `${line}V100H0Z`);
    this.#pins.replaceChildren(
      ...marks.map(({ at, kind }) => {
        const pin = html("span", { class: `pin ${kind}` });
        pin.style.left = `${this.#across(at)}%`;
        pin.style.top = `${100 - 100 * (chances[at] ?? 0.5)}%`;
        return pin;
      }),
    );
  }

  /** @param {number} at */
  point(at) {
    this.slider.value = `${at}`;
    for (const end of ["x1", "x2"]) this.#cursor.setAttribute(end, `${this.#across(at)}`);
  }

  /** @param {number} at */
  #across(at) {
    return (100 * at) / this.#moves;
  }

  /** @param {PointerEvent} event */
  #follow({ clientX, type }) {
    const { left, width } = this.#box.getBoundingClientRect();
    const at = ((clientX - left) / width) * this.#moves;
    const apart = (/** @type {Moment} */ mark) => (Math.abs(mark.at - at) * width) / this.#moves;
    const [nearest] = [...this.#marks].sort((a, b) => apart(a) - apart(b));
    const snaps = type === "pointerdown" && nearest && apart(nearest) < SNAP_PX;
    this.onSeek(snaps ? nearest.at : Math.round(at));
  }
}
