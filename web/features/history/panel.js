// Keeps a panel that shows the history up to date while it is open.

import { sentenceOf } from "../../bridge/client.js";
import { byId, html, whileBusy } from "../../ui/dom.js";
import { plain } from "../../wording/sentence.js";
import { HISTORY } from "../../wording/words.js";

/** @import { Controller } from "../../game/controller.js" */

/**
 * @param {Controller} controller
 * @param {string} id of the dialog, whose `-body` is filled
 * @param {() => Promise<Node[]>} contents
 */
export function historyPanel(controller, id, contents) {
  const dialog = byId(id, HTMLDialogElement);
  const body = byId(`${id}-body`);
  const failure = (/** @type {unknown} */ error) => [html("p", {}, plain(sentenceOf(error)))];
  const refresh = async () =>
    body.replaceChildren(...(await whileBusy(body, contents().catch(failure))));
  dialog.addEventListener("opening", () => {
    body.replaceChildren(html("p", {}, plain(HISTORY.reading())));
    refresh();
  });
  controller.on("update", (_, op) => dialog.open && op !== "note_help" && refresh());
}
