// When, and from where, the engine's files and the card pictures are fetched.

import { fetchRuntime, unpackRuntime } from "../bridge/download.js";
import { nextPaint } from "../ui/dom.js";
import { notice } from "../ui/messages.js";
import { showProgress } from "../ui/status.js";
import { LOADING } from "../wording/words.js";

/** @import { Release } from "../bridge/download.js" */
/** @import { Offline } from "./offline.js" */

const PICTURE_PATIENCE_MS = 20_000;

/**
 * @param {Release} release
 * @param {Offline} offline
 */
export async function loadRuntime(release, offline) {
  // head-start.js has set both.
  const isRetry = document.documentElement.hasAttribute("data-retry");
  const keptWasm = Reflect.get(window, "keptWasm");
  // The cards come first: a download would keep the line from them, and unpacking the processor.
  if (!keptWasm) {
    document.documentElement.classList.add("before-art");
    await nextPaint();
    document.documentElement.classList.remove("before-art");
  }
  if (release.embedded) return unpackRuntime(release);
  const onFile = offline.keep.bind(offline);
  return fetchRuntime(release, { keptWasm, isRetry, onProgress: showProgress, onFile });
}

/**
 * Loads every picture, so that none is late when its card turns up.
 * @param {Release} release
 */
export async function loadArt({ art }) {
  /** @param {string} url */
  const isLost = (url) =>
    new Promise((resolve) => {
      const handlers = { onload: () => resolve(false), onerror: () => resolve(true) };
      pictures.push(Object.assign(new Image(), handlers, { src: url }));
      setTimeout(handlers.onerror, PICTURE_PATIENCE_MS);
    });
  const verdicts = await Promise.all(art.map(isLost));
  const lost = art.filter((_, index) => verdicts[index]);
  if (!lost.length) return;
  document.documentElement.classList.add("no-art");
  const refetch = (/** @type {string} */ url) =>
    fetch(url, { cache: "reload" }).then((it) => it.blob());
  const run = () =>
    Promise.all(lost.map(refetch)).then(
      () => location.reload(),
      () => notice(LOADING.noArt(), { label: LOADING.retry(), run }),
    );
  notice(LOADING.noArt(), { label: LOADING.retry(), run });
}

/** @type {HTMLImageElement[]} held, so that the browser keeps them in memory */
const pictures = [];
