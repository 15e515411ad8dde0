// Applies the settings that belong to no other feature.

import { byId } from "../../ui/dom.js";

/** @import { App } from "../../game/app.js" */

/** @param {App} app */
export function settings({ preferences, board, game }) {
  preferences.watch(() => {
    const { fourColour, leftHanded, speed, oneTap, stock, score, carry } = preferences.all;
    const { classList, dataset } = document.documentElement;
    classList.toggle("four-colour", fourColour === true);
    classList.toggle("left-handed", leftHanded === true);
    dataset.speed = `${speed}`;
    board.arrange({ leftHanded: leftHanded === true, stock: `${stock}` });
    board.playsOnOneTap = oneTap === true;
    byId("passes-choice").hidden = score === "vegas";
    byId("carry-switch").hidden = score !== "vegas";
    if (game.carries === carry) return;
    game.carries = carry === true;
    if (game.view) game.open("resume", {});
  });
}
