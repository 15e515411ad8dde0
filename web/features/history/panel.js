// Keeps a panel that shows the history up to date while it is open.

import { sentenceOf } from "../../bridge/client.js";
import { byId, html, whileBusy } from "../../ui/dom.js";
import { button } from "../../ui/messages.js";
import { plain } from "../../wording/sentence.js";
import { HISTORY, LOADING } from "../../wording/words.js";

/** @import { Controller } from "../../game/controller.js" */

/**
 * @param {Controller} controller
 * @param {string} id of the dialog, whose `-body` is filled
 * @param {() => Promise<Node[]>} contents
 */
export function historyPanel(controller, id, contents) {
  const dialog = byId(id, HTMLDialogElement);
  const body = byId(`${id}-body`);
  let latest = Promise.resolve(/** @type {Node[]} */ ([]));
  const refresh = async () => {
    const reading = contents().catch(failure);
    latest = reading;
    const nodes = await whileBusy(body, reading);
    if (reading === latest) body.replaceChildren(...nodes);
  };
  const failure = (/** @type {unknown} */ error) =>
    [plain(sentenceOf(error)), button(LOADING.retry(), refresh)].map((it) => html("p", {}, it));
  dialog.addEventListener("opening", () => {
    body.replaceChildren(html("p", {}, plain(HISTORY.reading())));
    refresh();
  });
  dialog.addEventListener("stale", () => dialog.open && refresh());
  controller.on("update", ({ entries }, op) => {
    if (dialog.open && (op !== "catch_up" || entries.length)) refresh();
  });
}
