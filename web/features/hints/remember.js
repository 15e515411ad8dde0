// Remember the stock: a strip of the cards that the player has seen. A tap draws to one.

import { byId } from "../../ui/dom.js";
import { showIf } from "../../ui/status.js";
import { showStock } from "../../ui/stock-strip.js";

const DRAW_MS = 120;

/** @param {import("../../game/app.js").App} app */
export function remember({ controller, autoplay, settings }) {
  controller.on("change", show);
  settings.watch(show);

  async function show() {
    const isOn = document.body.classList.toggle("remembers", settings.all.remember === true);
    showIf("seen-stock", isOn);
    const seen = isOn ? await controller.runJob("seen_stock", {}) : [];
    if (seen) showStock(byId("seen-stock"), seen, drawTo);
  }

  /** @param {string} card */
  async function drawTo(card) {
    const draws = await controller.runJob("draw_to", { card });
    if (draws) autoplay.play(draws, DRAW_MS);
  }
}
