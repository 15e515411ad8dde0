// Keeps one whole release in a cache, and serves the site from it.

/**
 * The build writes this in: the release's id, and the SHA-256 of each of its files.
 * @type {{id: string, files: Record<string, string>}}
 */
const RELEASE = JSON.parse("{{release}}");

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const FOLDER = new URL(worker.registration.scope).pathname;
const PREFIX = `klondike:${FOLDER}:`;
const PATHS = Object.keys(RELEASE.files);
const CACHE = PREFIX + RELEASE.id;
// These folders are named for their contents, so any cache's copy of a file is the right one.
const NEVER_CHANGES = /^(app|art|engine|runtime|words)-[0-9a-f]+\//;

// If any file is missing or wrong the install fails, and the old release stays in charge.
worker.addEventListener("install", (event) => event.waitUntil(install()));
worker.addEventListener("activate", (event) => event.waitUntil(worker.clients.claim()));

worker.addEventListener("fetch", (event) => {
  const url = new URL(event.request.url);
  if (event.request.method !== "GET" || !url.href.startsWith(worker.registration.scope)) return;
  const path = url.pathname.slice(FOLDER.length) || "index.html";
  if (!Object.hasOwn(RELEASE.files, path) && !NEVER_CHANGES.test(path)) return;
  const mended = event.request.cache === "reload" && NEVER_CHANGES.test(path) && mend(path);
  const copy = Promise.resolve(mended).then(() => cached(path));
  event.respondWith(copy.then((response) => response ?? fetch(event.request)));
});

// A page says which release it is, and hears which one is cached.
worker.addEventListener("message", (event) => {
  const answer = async () => {
    if (event.data === RELEASE.id) await tidy();
    // The browser, or another site on this origin, may have emptied the cache.
    const kept = await (await caches.open(CACHE)).keys();
    if (kept.length < PATHS.length) await install();
    event.source?.postMessage(RELEASE.id);
  };
  event.waitUntil(answer().catch(() => {}));
});

async function install() {
  const cache = await caches.open(CACHE);
  const names = await ownCaches();
  await Promise.all(
    PATHS.map(async (path) => {
      for (const cacheName of names) {
        const copy = await caches.match(path, { cacheName });
        if (copy && (await isRight(path, copy))) {
          return cacheName === CACHE ? undefined : cache.put(path, copy);
        }
      }
      await cache.put(path, await download(path));
    }),
  );
  await worker.skipWaiting();
}

/**
 * The page has failed, so the copy that it was given is checked again.
 * @param {string} path
 */
async function mend(path) {
  const copy = Object.hasOwn(RELEASE.files, path) && (await cached(path));
  if (!copy || (await isRight(path, copy))) return;
  for (const name of await ownCaches()) await (await caches.open(name)).delete(path);
}

/** @param {string} path */
async function download(path) {
  // Some hosts redirect index.html to the folder, and a redirected response cannot be a page.
  const url = path === "index.html" ? "./" : path;
  // The browser's own cache mostly has the file already, but may have another release's.
  for (const cache of /** @type {const} */ (["force-cache", "reload"])) {
    const response = await fetch(url, { cache });
    if (response.ok && (await isRight(path, response))) return response;
  }
  throw new Error(`${path} is not the file of release ${RELEASE.id}`);
}

/**
 * @param {string} path
 * @param {Response} response
 */
async function isRight(path, response) {
  if (path === "index.html") {
    // Some hosts rewrite a page's links, so it has only to be whole, and of this release.
    const text = await response.clone().text();
    return text.includes(RELEASE.id) && text.includes("</html>");
  }
  const digest = await crypto.subtle.digest("SHA-256", await response.clone().arrayBuffer());
  return btoa(String.fromCharCode(...new Uint8Array(digest))) === RELEASE.files[path];
}

/** @param {string} path */
async function cached(path) {
  const own = await caches.match(path, { cacheName: CACHE });
  // A tab that is still on an older release gets that release's files.
  return own ?? (NEVER_CHANGES.test(path) ? caches.match(path) : undefined);
}

async function ownCaches() {
  return (await caches.keys()).filter((name) => name.startsWith(PREFIX));
}

/** Drops other releases, once no tab can be using one and none is on its way. */
async function tidy() {
  const tabs = await worker.clients.matchAll({ type: "window" });
  const { installing, waiting } = worker.registration;
  if (tabs.length > 1 || installing || waiting) return;
  for (const name of await ownCaches()) if (name !== CACHE) await caches.delete(name);
}
