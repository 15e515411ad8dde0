// Gets the engine's files: from the site, with progress by bytes, or from within the single file.

import { ExplainedError } from "../wording/sentence.js";
import { LOADING } from "../wording/words.js";

/** @typedef {"loader" | "glue" | "wasm" | "stdlib" | "wheel"} Part */

/**
 * What the build wrote into the page.
 * @typedef {object} Release
 * @property {string} id
 * @property {boolean} embedded whether this is the single file
 * @property {Record<Part, {url: string, size: number, hash: string}>} files
 * @property {string[]} art
 */

/**
 * @typedef {object} Runtime
 * @property {Promise<{loader: string, glue: string}>} scripts
 * @property {Promise<{wasm: WebAssembly.Module | ArrayBuffer, stdlib: ArrayBuffer, wheel: ArrayBuffer}>} binaries
 */

const STALL_MS = 15_000;

/**
 * @param {Release} release
 * @param {object} options
 * @param {Promise<WebAssembly.Module | undefined>} [options.keptWasm]
 *   given if the service worker has the files, whose hashes it has checked
 * @param {boolean} options.isRetry after a failure, no cache is trusted
 * @param {(loaded: number, total: number) => void} options.onProgress
 * @param {(response: Response) => void} options.onFile
 * @returns {Runtime}
 */
export function fetchRuntime({ files }, { keptWasm, isRetry, onProgress, onFile }) {
  const total = Object.values(files).reduce((sum, file) => sum + file.size, 0);
  const stall = new AbortController();
  let loaded = 0;
  let watchdog = setTimeout(() => stall.abort(), STALL_MS);

  /** @param {Part} part */
  const nameOf = (part) => ({ file: files[part].url.replace(/.*\//, "") });

  /** @param {Part} part */
  async function request(part) {
    const cache = isRetry ? "reload" : "default";
    const response = await fetch(files[part].url, { cache, signal: stall.signal }).catch(() => {
      throw new ExplainedError(
        (stall.signal.aborted ? LOADING.stalled : LOADING.noConnection)(nameOf(part)),
      );
    });
    if (response.ok) return response;
    throw new ExplainedError(LOADING.badStatus({ ...nameOf(part), status: response.status }));
  }

  /**
   * @param {Part} part
   * @param {Response} response
   */
  async function read(part, response) {
    const { size, hash } = files[part];
    const body = new Uint8Array(size);
    const copy = keptWasm ? undefined : response.clone();
    const reader = response.body?.getReader();
    let length = 0;
    while (reader) {
      const { value } = await reader.read().catch(() => {
        throw new ExplainedError(
          (stall.signal.aborted ? LOADING.stalled : LOADING.brokeOff)(nameOf(part)),
        );
      });
      if (!value) break;
      if (length + value.length <= size) body.set(value, length);
      length += value.length;
      loaded += value.length;
      if (!keptWasm) onProgress(loaded, total);
      clearTimeout(watchdog);
      watchdog = setTimeout(() => stall.abort(), STALL_MS);
    }
    const isSound = length === size && (keptWasm || (await hasHash(body, hash)));
    if (!isSound) throw new ExplainedError(LOADING.damaged(nameOf(part)));
    if (copy) onFile(copy);
    return body.buffer;
  }

  /** Only code that is compiled from the response itself is kept between visits. */
  async function compile() {
    const kept = await keptWasm;
    if (kept) return kept;
    const response = await request("wasm");
    // This fails on a host that gives the wrong type, and on a fault that `read` names better.
    const streamed = WebAssembly.compileStreaming(response.clone()).catch(() => undefined);
    const body = await read("wasm", response);
    return (await streamed) ?? WebAssembly.compile(body);
  }

  const download = async (/** @type {Part} */ part) => read(part, await request(part));
  const address = (/** @type {Part} */ part) => new URL(files[part].url, location.href).href;
  const scripts = Promise.all(keptWasm ? [] : [download("loader"), download("glue")]);
  const binaries = Promise.all([compile(), download("stdlib"), download("wheel")]);
  Promise.allSettled([scripts, binaries]).then(() => clearTimeout(watchdog));
  return {
    scripts: scripts.then(() => ({ loader: address("loader"), glue: address("glue") })),
    binaries: binaries.then(([wasm, stdlib, wheel]) => ({ wasm, stdlib, wheel })),
  };
}

/**
 * Over plain http a browser offers no hash, so the size has to do.
 * @param {Uint8Array<ArrayBuffer>} body
 * @param {string} hash
 */
async function hasHash(body, hash) {
  const digest = await crypto.subtle?.digest("SHA-256", body);
  return !digest || btoa(String.fromCharCode(...new Uint8Array(digest))) === hash;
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
  return {
    scripts: Promise.resolve({ loader: files.loader.url, glue: files.glue.url }),
    binaries: Promise.all([bytes("wasm"), bytes("stdlib"), bytes("wheel")]).then(
      ([wasm, stdlib, wheel]) => ({ wasm, stdlib, wheel }),
    ),
  };
}
