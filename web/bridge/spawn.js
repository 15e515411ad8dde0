// From a blob, a worker inherits the page's Content-Security-Policy. The build writes worker.js in.
export function spawnWorker() {
  return new Worker(URL.createObjectURL(new Blob(["{{worker}}"], { type: "text/javascript" })));
}

/**
 * The scripts are small, and are parsed while the binaries are still on their way.
 * @param {Worker} worker
 * @param {{loader: string, glue: string}} urls
 */
export function sendScripts(worker, urls) {
  worker.postMessage({ scripts: { ...urls, maxTouchPoints: navigator.maxTouchPoints } });
}
