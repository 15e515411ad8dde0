// Draws the help's pictures with the game's own cards. They carry none of the table's hooks.

import { drawFace } from "../../board/faces.js";
import { openDialog } from "../../ui/dialogs.js";
import { byId, html } from "../../ui/dom.js";
import { plain } from "../../wording/sentence.js";

/** @import { App } from "../../game/app.js" */

/** @param {App} app */
export function help({ actions, controller }) {
  actions.help = () => openDialog("help");
  const dialog = byId("help");
  addEventListener("keydown", ({ target }) => {
    const isTyping = target instanceof Element && target.matches("input, textarea");
    if (!isTyping) dialog.classList.add("has-keyboard");
  });
  const draw = () => {
    for (const stack of dialog.querySelectorAll("[data-stack]")) {
      const cards = (stack.getAttribute("data-stack") ?? "").split(" ");
      const sheet = (/** @type {string} */ card) =>
        card === "??"
          ? html("div", { class: "sheet down" }, html("div", { class: "back" }))
          : html("div", { class: "sheet" }, drawFace(card, "compact"));
      stack.append(...cards.map((card) => (card ? sheet(card) : html("div", { class: "place" }))));
    }
  };
  dialog.addEventListener("opening", draw, { once: true });
  dialog.addEventListener("opening", async () => {
    const method = await controller.runJob("method_in_force", {}, { until: "done" });
    if (!method) return;
    byId("method-order").textContent = plain(method.order);
    for (const part of /** @type {const} */ (["steps", "terms"])) {
      byId(`method-${part}`).replaceChildren(
        ...method[part].map((it) => html("li", {}, plain(it))),
      );
    }
  });
}
