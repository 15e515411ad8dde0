// The progress of a search that the player is waiting for, with a way to cancel it.

import { plain } from "../wording/sentence.js";
import { byId } from "./dom.js";
import { clearToast, speak } from "./messages.js";
import { showIf } from "./status.js";

/** @import { Sentence } from "../bridge/messages.js" */

/** @type {AbortController | undefined} */
let current;
let currentIsFirm = false;

byId("working-cancel").onclick = cancelWork;

export function cancelWork() {
  current?.abort();
}

/**
 * Runs work in place of any other. Its progress shows once it has taken more than a moment.
 * @template T
 * @param {Sentence} words
 * @param {(options: {signal: AbortSignal, onProgress: (share: number) => void}) => Promise<T>} work
 * @param {{firm?: boolean}} [options] firm work gives way only to other firm work
 */
export async function withProgress(words, work, { firm = false } = {}) {
  if (currentIsFirm && !firm && !current?.signal.aborted) return undefined;
  cancelWork();
  currentIsFirm = firm;
  const cancel = new AbortController();
  current = cancel;
  const bar = byId("working-bar", HTMLProgressElement);
  const timer = setTimeout(() => {
    clearToast();
    byId("working-text").textContent = plain(words);
    showIf("working", true);
    speak(words);
  }, 250);
  cancel.signal.onabort = () => {
    clearTimeout(timer);
    showIf("working", false);
  };
  const onProgress = (/** @type {number} */ share) => {
    bar.value = Math.round(share * 100) / 100;
  };
  try {
    return await work({ signal: cancel.signal, onProgress });
  } finally {
    cancel.abort();
  }
}
