// The status bar, the state of the buttons, and the screens for loading and failure.

import { byId, setAttribute, setText } from "../dom.js";
import { rescueFocus } from "./messages.js";

/** @import { View } from "../view.js" */

/**
 * @param {View} view
 * @param {{canTakeBack?: boolean, carried?: number}} [extras] `carried`: the Vegas balance so far
 */
export function showStatus(view, { canTakeBack = false, carried } = {}) {
  for (const [name, value] of Object.entries(view.stats)) {
    setText(document.querySelector(`[data-stat="${name}"]`), `${value}`);
  }
  setText(byId("rules"), view.rules);
  setText(byId("deal"), view.deal ? `Deal ${view.deal}` : "Your own deck");
  const score = `${carried === undefined ? "Score" : "Balance"} ${(view.score ?? 0) + (carried ?? 0)}`;
  for (const [id, text] of Object.entries({
    score: Number.isInteger(view.score) ? score.replace("-", "−") : "",
    passes: view.turnoversLeft === null ? "" : `Passes left ${view.turnoversLeft}`,
    label: view.label ?? "",
  })) {
    setText(byId(id), text);
    setAttribute(byId(id), "hidden", text ? undefined : "");
  }
  // Not `disabled`, which would drop the keyboard's focus.
  for (const [action, available] of Object.entries({
    undo: view.stats.moves > 0,
    redo: view.canRedo,
  })) {
    const button = document.querySelector(`#controls [data-action="${action}"]`);
    if (button) setAttribute(button, "aria-disabled", available ? undefined : "true");
  }
  showButton("finish", view.canFinish);
  showButton("take-back", canTakeBack);
}

/**
 * @param {string} id
 * @param {boolean} shown
 */
export function showButton(id, shown) {
  if (!shown) rescueFocus(byId(id));
  setAttribute(byId(id), "hidden", shown ? undefined : "");
}

/**
 * @param {number} loaded bytes
 * @param {number} total
 */
export function showProgress(loaded, total) {
  Object.assign(byId("progress", HTMLProgressElement), { max: total, value: loaded });
  const percent = Math.floor((100 * loaded) / total);
  setText(byId("loading-text"), loaded < total ? `Loading the game: ${percent}%` : "Starting…");
}

/** @param {string} why */
export function showFailure(why) {
  byId("failure-text").textContent = why;
  document.body.dataset.state = "failed";
  byId("retry").focus();
}
