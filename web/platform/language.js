// The language in use: chooses it, fetches its catalogue, and puts it on the markup.

import { unitsIn } from "./markup.js";

/** @import { Catalogue } from "../wording/catalogue.js" */

const PATIENCE_MS = 10_000;

export class Language extends EventTarget {
  /** @type {Catalogue | undefined} none for English */
  catalogue;
  /** @type {Record<string, string>} by tag */
  #addresses = JSON.parse(document.getElementById("languages")?.textContent ?? "");
  #manifest = document.querySelector('[rel="manifest"]');
  #englishManifest = this.#manifest?.getAttribute("href") ?? "";
  #wanted = "en";
  #switching = Promise.resolve(true);
  /** Taken as soon as the markup is whole, before any script adds to it. */
  #units = new Promise((resolve) => {
    const take = () => resolve(unitsIn(document.documentElement));
    document.addEventListener("readystatechange", take, { once: true });
  });

  /** Resolves once the page is in the language last asked for, or to false if it cannot be. */
  get ready() {
    return this.#switching;
  }

  /** @param {unknown} choice a tag; anything else follows the browser */
  use(choice) {
    const tags = ["en", ...Object.keys(this.#addresses)];
    const base = (/** @type {string} */ tag) => tag.split("-")[0].toLowerCase();
    const matches = [`${choice}`, ...navigator.languages].map(
      (it) => tags.find((tag) => tag === it) ?? tags.find((tag) => base(tag) === base(it)),
    );
    const tag = matches.find(Boolean) ?? "en";
    if (tag !== this.#wanted) this.#switching = this.#switchTo(tag);
    return this.#switching;
  }

  /** @param {string} tag */
  async #switchTo(tag) {
    const root = document.documentElement;
    const address = this.#addresses[tag];
    this.#wanted = tag;
    const catalogue = address ? await download(address) : undefined;
    /** @type {ReturnType<typeof unitsIn>} */
    const units = await this.#units;
    if (tag !== this.#wanted) return true;
    if (address && !catalogue) {
      this.#wanted = root.lang;
      return false;
    }
    this.catalogue = catalogue;
    const manifest = address?.replace(/json$/, "webmanifest");
    this.#manifest?.setAttribute("href", manifest ?? this.#englishManifest);
    Object.assign(root, { lang: tag, dir: catalogue?.direction ?? "ltr" });
    for (const { english, context, show } of units) {
      show(`${catalogue?.messages[context ? `${context}\u0004${english}` : english] ?? english}`);
    }
    this.dispatchEvent(new Event("change"));
    return true;
  }
}

/**
 * @param {string} address
 * @returns {Promise<Catalogue | undefined>}
 */
async function download(address) {
  // The second try is for a damaged copy in the browser's cache.
  const signal = AbortSignal.timeout(PATIENCE_MS);
  for (const cache of /** @type {const} */ (["default", "reload"])) {
    try {
      const response = await fetch(address, { cache, signal });
      if (response.ok) return await response.json();
    } catch {}
  }
  return undefined;
}
