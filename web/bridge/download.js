// Gets the engine's files: from the site, with progress by bytes, or from within the single file.

import { Trouble } from "../wording/sentence.js";
import { LOADING } from "../wording/words.js";

/** @typedef {"loader" | "glue" | "wasm" | "stdlib" | "wheel" | "worker"} Part */

/**
 * What the build wrote into the page.
 * @typedef {object} Release
 * @property {string} id
 * @property {boolean} embedded whether this is the single file
 * @property {Record<Part, {url: string, size: number}>} files
 */

/**
 * @typedef {object} Runtime
 * @property {() => Worker} spawn
 * @property {Promise<{loader: string, glue: string}>} scripts
 * @property {Promise<{wasm: WebAssembly.Module | ArrayBuffer, stdlib: ArrayBuffer, wheel: ArrayBuffer}>} binaries
 */

/**
 * @param {Release} release
 * @param {object} listeners
 * @param {(loaded: number, total: number) => void} listeners.onProgress
 * @param {(url: string, body: ArrayBuffer, type: string) => void} listeners.onFile
 * @returns {Runtime}
 */
export function fetchRuntime({ files }, { onProgress, onFile }) {
  const { worker, ...large } = files;
  const total = Object.values(large).reduce((sum, file) => sum + file.size, 0);
  let loaded = 0;

  /** @param {Part} part */
  async function download(part) {
    const { url, size } = files[part];
    const file = url.replace(/.*\//, "");
    const response = await fetch(url).catch(() => {
      throw new Trouble(LOADING.noConnection({ file }));
    });
    if (!response.ok || !response.body)
      throw new Trouble(LOADING.badStatus({ file, status: response.status }));
    const body = new Uint8Array(size);
    const reader = response.body.getReader();
    let length = 0;
    for (;;) {
      const { value } = await reader.read().catch(() => {
        throw new Trouble(LOADING.brokeOff({ file }));
      });
      if (!value) break;
      if (length + value.length <= size) body.set(value, length);
      length += value.length;
      loaded += value.length;
      onProgress(loaded, total);
    }
    if (length !== size) throw new Trouble(LOADING.damaged({ file }));
    onFile(url, body.buffer, response.headers.get("Content-Type") ?? "");
    return body.buffer;
  }

  const address = (/** @type {Part} */ part) => new URL(files[part].url, location.href).href;
  // A worker inherits the page's Content-Security-Policy only if it starts from a blob.
  const starter = scriptUrl(`import ${JSON.stringify(address("worker"))};`);
  return {
    spawn: () => new Worker(starter, { type: "module" }),
    scripts: Promise.all([download("loader"), download("glue")]).then(() => ({
      loader: address("loader"),
      glue: address("glue"),
    })),
    binaries: Promise.all([
      download("wasm").then(WebAssembly.compile),
      download("stdlib"),
      download("wheel"),
    ]).then(([wasm, stdlib, wheel]) => ({ wasm, stdlib, wheel })),
  };
}

/**
 * In the single file each address is a `data:` URL, and the binaries are gzipped.
 * @param {Release} release
 * @returns {Runtime}
 */
export function unpackRuntime({ files }) {
  /** @param {Part} part */
  async function bytes(part) {
    const { body } = await fetch(files[part].url);
    return new Response(body?.pipeThrough(new DecompressionStream("gzip"))).arrayBuffer();
  }
  // From file://, Chromium starts no module worker, and WebKit imports no blob.
  const starter = scriptUrl(atob(files.worker.url.split(",")[1]));
  return {
    spawn: () => new Worker(starter),
    scripts: Promise.resolve({ loader: files.loader.url, glue: files.glue.url }),
    binaries: Promise.all([bytes("wasm"), bytes("stdlib"), bytes("wheel")]).then(
      ([wasm, stdlib, wheel]) => ({ wasm, stdlib, wheel }),
    ),
  };
}

/** @param {string} source */
function scriptUrl(source) {
  return URL.createObjectURL(new Blob([source], { type: "text/javascript" }));
}
