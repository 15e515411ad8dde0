// Draws the help's pictures with the game's own cards. They carry none of the table's hooks.

import { drawFace } from "../board/faces.js";
import { byId, html } from "../dom.js";

export function wireHelp() {
  const help = byId("help");
  const draw = () => {
    for (const stack of help.querySelectorAll("[data-stack]")) {
      const cards = (stack.getAttribute("data-stack") ?? "").split(" ");
      const sheet = (/** @type {string} */ card) =>
        html("div", { class: "sheet" }, drawFace(card, "compact"));
      stack.append(...cards.map((card) => (card ? sheet(card) : html("div", { class: "place" }))));
    }
  };
  help.addEventListener("opening", draw, { once: true });
}
