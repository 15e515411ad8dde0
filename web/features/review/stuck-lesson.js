// The review's lesson, in the dialog of a stuck game.

import { byId, whileBusy } from "../../ui/dom.js";
import { written } from "../../ui/messages.js";
import { reviewParts } from "./parts.js";

/** @import { App } from "../../game/app.js" */

/** @param {App} app */
export function stuckLesson(app) {
  const dialog = byId("result", HTMLDialogElement);
  const line = byId("result-lesson");
  let shown = new AbortController();

  dialog.addEventListener("opening", async () => {
    shown.abort();
    shown = new AbortController();
    line.replaceChildren();
    if (app.controller.view?.status !== "stuck") return;
    const parts = reviewParts(app, app.controller.save, shown.signal);
    tell((await whileBusy(line, parts.next())).value?.lesson);
    for await (const { lesson, verdict } of parts) tell(lesson ?? verdict);
  });
  dialog.addEventListener("close", () => dialog.open || shown.abort());

  /** @param {import("../../bridge/messages.js").Sentence | null | undefined} lesson */
  function tell(lesson) {
    const words = document.createElement("span");
    words.append(...written(lesson ?? []));
    if (lesson && words.textContent !== line.textContent) line.replaceChildren(words);
  }
}
