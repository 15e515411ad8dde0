// A game's one lesson, in the stuck dialog and in the notice after New game.

import { byId, html, setAttribute } from "../../ui/dom.js";
import { speak, written } from "../../ui/messages.js";
import { showIf } from "../../ui/status.js";
import { REVIEW } from "../../wording/words.js";

/** @import { App } from "../../game/app.js" */

/**
 * Says in `line` that the lesson is on its way, and then the lesson.
 * @param {App} app
 * @param {HTMLElement} line
 * @param {unknown} game a save, or an entry of the history
 * @param {AbortSignal} [signal]
 */
export async function tellLesson({ controller, historyStore }, line, game, signal) {
  const working = html("span", {}, ...written(REVIEW.working()));
  line.replaceChildren(working);
  const lesson = await controller.runJob("lesson", { game }, { signal });
  if (!lesson) return void working.remove();
  historyStore.keep(lesson.entries);
  const [first, ...rest] = lesson.said;
  const verdict = html("b", {}, ...written(first));
  setAttribute(verdict, "data-verdict", lesson.loss ?? undefined);
  line.replaceChildren(html("span", {}, verdict, rest.length ? " " : "", ...written(rest)));
  return lesson;
}

/**
 * The game on the table; or on an untouched deal, the one before it.
 * @param {App} app
 */
export async function lastGame({ controller, historyStore }) {
  const found = await controller.ask("last_game", {});
  return (typeof found === "string" ? await historyStore.get(found) : found) ?? controller.save;
}

/** @param {App} app */
export function lesson(app) {
  const { controller } = app;
  const [dialog, line] = [byId("result", HTMLDialogElement), byId("result-lesson")];
  let shown = new AbortController();
  dialog.addEventListener("opening", () => {
    if (shown.signal.aborted) shown = new AbortController();
    if (controller.view?.status === "stuck") tellLesson(app, line, controller.save, shown.signal);
  });
  dialog.addEventListener("close", () => {
    if (dialog.open) return;
    shown.abort();
    line.replaceChildren();
  });

  controller.on("change", async ({ events }) => {
    byId("left-lesson").replaceChildren();
    showIf("left-way", false);
    showIf("left", events.includes("left_dead_end"));
    if (!events.includes("left_dead_end")) return;
    const game = await lastGame(app);
    const told = await tellLesson(app, byId("left-lesson"), game);
    if (!told) return;
    showIf("left-way", told.loss === "not_over");
    byId("left-way").onclick = () =>
      controller.send("branch", { game, at: told.at ?? 0, isRetry: true });
    speak(told.said, { after: true });
  });
}
