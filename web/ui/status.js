// The status bar, the state of the buttons, and the screens for loading and failure.

import { amount, dealName, unusualRules } from "../wording/names.js";
import { plain } from "../wording/sentence.js";
import { LOADING, STATUS } from "../wording/words.js";
import { dayName } from "./dates.js";
import { byId, setAttribute, setText } from "./dom.js";
import { rescueFocus, written } from "./messages.js";

/** @import { Sentence, View } from "../bridge/messages.js" */

/** @param {View} view */
export function showStatus(view) {
  const { score, balance, passNumber, level, daily, beat, rules } = view;
  for (const [name, value] of Object.entries(view.stats)) {
    setText(document.querySelector(`[data-stat="${name}"]`), `${value}`);
  }
  setText(byId("rules"), unusualRules(rules));
  setText(byId("deal"), view.id ? dealName(view.deal) : "");
  const money = balance === null ? STATUS.score : STATUS.balance;
  setAttribute(byId("score"), "data-stat", score === null ? undefined : "score");
  for (const [id, sentence] of Object.entries({
    score: score !== null && money({ amount: amount(balance ?? score) }),
    passes: rules.passes && STATUS.pass({ pass: passNumber, passes: rules.passes }),
    label: daily ? STATUS.daily({ date: dayName(daily) }) : level && STATUS[level]?.(),
    target: beat && STATUS.beat({ count: beat }),
  })) {
    setText(byId(id), sentence ? plain(sentence) : "");
    setAttribute(byId(id), "hidden", sentence ? undefined : "");
  }
  // Not `disabled`, which would drop the keyboard's focus.
  for (const [action, available] of Object.entries({
    undo: view.canUndo,
    redo: view.canRedo,
  })) {
    const button = document.querySelector(`#controls [data-action="${action}"]`);
    if (button) setAttribute(button, "aria-disabled", available ? undefined : "true");
  }
  showIf("finish", view.canFinish);
}

/**
 * @param {string} id
 * @param {boolean} shown
 */
export function showIf(id, shown) {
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
  setText(
    byId("loading-text"),
    plain(loaded < total ? LOADING.progress({ percent }) : LOADING.starting()),
  );
}

/** @param {Sentence} why */
export function showFailure(why) {
  byId("failure-text").replaceChildren(...written(why));
  document.body.dataset.state = "failed";
  byId("reload").focus();
}
