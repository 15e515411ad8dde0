// Applies the settings that belong to no other feature.

import { drawFace } from "../../board/faces.js";
import { byId, html } from "../../ui/dom.js";
import { applyLooks, SYSTEM_IS_DARK } from "../../ui/looks.js";

/** @import { App } from "../../game/app.js" */

/** @param {App} app */
export function settingsPanel({ settings, board }) {
  const dialog = byId("settings", HTMLDialogElement);
  const drawPreview = () => {
    const faces = ["TS", "QH", "9D"].map((card) => drawFace(card, board.renderer.layout.face));
    const sides = [html("div", { class: "back" }), ...faces];
    byId("look-preview").replaceChildren(...sides.map((it) => html("div", { class: "sheet" }, it)));
  };
  dialog.addEventListener("opening", drawPreview);
  SYSTEM_IS_DARK.addEventListener("change", () => applyLooks(settings.all));
  settings.watch(() => {
    applyLooks(settings.all);
    const { fourColour, largePrint, leftHanded, speed, oneTap, stock, score } = settings.all;
    const { classList, dataset } = document.documentElement;
    classList.toggle("four-colour", fourColour === true);
    classList.toggle("left-handed", leftHanded === true);
    dataset.speed = `${speed}`;
    board.arrange({
      leftHanded: leftHanded === true,
      stock: `${stock}`,
      largePrint: largePrint === true,
    });
    if (dialog.open) drawPreview();
    board.playsOnOneTap = oneTap === true;
    byId("passes-choice").hidden = score === "vegas";
    byId("carry-switch").hidden = score !== "vegas";
  });
}
