// The page's side of offline play and updates. sw.js is the other.

import { PREFIX } from "../storage/local.js";
import { isFirstTime } from "../storage/values.js";
import { toast } from "../ui/messages.js";
import { LOADING } from "../wording/words.js";
import { ourServiceWorker } from "./head-start.js";

export class Offline {
  #release;
  /** @type {Promise<unknown>[]} */
  #keeping = [];

  /** @param {string} release */
  constructor(release) {
    this.#release = release;
  }

  /**
   * Keeps a large file for the service worker, so that a first visit downloads it only once.
   * @param {Response} response a real one, with which the browser will keep the compiled code
   */
  keep(response) {
    const put = async () => {
      if (navigator.serviceWorker && !ourServiceWorker())
        await (await caches.open(PREFIX + this.#release)).put(response.url, response);
    };
    // If that fails, the service worker fetches the file itself.
    this.#keeping.push(put().catch(() => {}));
  }

  /** Call once the game is up, so that it never competes with the first download. */
  async start() {
    try {
      await Promise.all(this.#keeping);
      const workers = navigator.serviceWorker;
      workers.onmessage = ({ data }) => this.#hear(data);
      workers.oncontrollerchange = () => ourServiceWorker()?.postMessage(this.#release);
      const registration = await workers.register("sw.js", { updateViaCache: "none" });
      ourServiceWorker()?.postMessage(this.#release);
      document.addEventListener("visibilitychange", () => {
        if (!document.hidden) registration.update().catch(() => {});
      });
    } catch {
      // Without a service worker (plain http, private windows) the game still plays online.
    }
  }

  /** @param {string} cachedRelease the one that the next visit will get */
  #hear(cachedRelease) {
    document.body.dataset.offline = cachedRelease === this.#release ? "ready" : "updated";
    // It must not push a hint or a refusal off the screen; another visit will say it.
    const isBusy = document.querySelector("#toast:not([hidden])");
    if (!isBusy && isFirstTime("offlineAnnounced")) toast(LOADING.offline(), { spoken: [] });
  }
}
