// For a returning player, the engine starts to load while the rest of the page is still being read.

import { sendScripts, spawnWorker } from "../bridge/spawn.js";

/** The browser may have cached a damaged file, so the visit after a failure fetches all afresh. */
export const FAILED = `klondike:${location.pathname}:failed`;

/** On a first visit, the page may be controlled by the worker of the site above it. */
export function ourServiceWorker() {
  const controller = navigator.serviceWorker?.controller;
  return controller?.scriptURL === new URL("sw.js", location.href).href ? controller : undefined;
}

export function takeHeadStart() {
  try {
    const isRetry = sessionStorage.getItem(FAILED) !== null;
    document.documentElement.toggleAttribute("data-retry", isRetry);
    sessionStorage.removeItem(FAILED);
    // The single file has this only at its end.
    const release = document.getElementById("release")?.textContent;
    if (release && !isRetry && ourServiceWorker()) load(JSON.parse(release));
  } catch {
    // A browser that lacks something gets no head start. If it matters, guard.js says so.
  }
}

/** @param {import("../bridge/download.js").Release} release */
function load({ files }) {
  const address = (/** @type {{url: string}} */ { url }) => new URL(url, location.href).href;
  const keptWorker = spawnWorker();
  sendScripts(keptWorker, { loader: address(files.loader), glue: address(files.glue) });
  const keptWasm = WebAssembly.compileStreaming(fetch(files.wasm.url)).catch(() => undefined);
  Object.assign(window, { keptWorker, keptWasm });
}
