// Keeps a panel that shows the history up to date while it is open.

import { byId, html } from "../../ui/dom.js";
import { plain } from "../../wording/sentence.js";
import { HISTORY } from "../../wording/words.js";

/** @import { Game } from "../../game/game.js" */

/**
 * @param {Game} game
 * @param {string} id of the dialog, whose `-body` is filled
 * @param {() => Promise<Node[]>} contents
 * @returns {() => Promise<unknown>} fills it again
 */
export function historyPanel(game, id, contents) {
  const dialog = byId(id, HTMLDialogElement);
  const body = byId(`${id}-body`);
  const refresh = () => game.run(async () => body.replaceChildren(...(await contents())));
  dialog.addEventListener("opening", () => {
    body.replaceChildren(html("p", {}, plain(HISTORY.reading())));
    refresh();
  });
  game.onChange(() => dialog.open && refresh());
  return refresh;
}
