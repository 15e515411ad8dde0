// One versioned value in localStorage. Nothing that it cannot read is ever overwritten.

import { PREFIX, put, remove, stored, trouble } from "./local.js";

/** @template T */
export class StoredValue {
  #name;
  #key;
  #version;
  #oldest;
  #isValid;
  /** @type {string | null} the stored text as this tab last saw it */
  #known = null;
  #writable = true;

  /**
   * @param {string} name
   * @param {number} version
   * @param {(value: any) => boolean} isValid
   * @param {{oldest?: number}} [options] the oldest version that can be read as it is
   */
  constructor(name, version, isValid, { oldest = version } = {}) {
    this.#oldest = oldest;
    this.#name = name;
    this.#key = PREFIX + name;
    this.#version = version;
    this.#isValid = isValid;
  }

  /** @returns {T | undefined} */
  read() {
    this.#known = stored(this.#key);
    if (this.#known === null) return undefined;
    const parsed = parseOrUndefined(this.#known);
    if (Number.isInteger(parsed?.version) && parsed.version > this.#version) {
      return this.leaveToNewerRelease();
    }
    if (parsed?.version >= this.#oldest && this.#isValid(parsed.value)) return parsed.value;
    this.setAside();
    return undefined;
  }

  /** Whether another tab has written since this one last read or wrote. */
  get isStale() {
    const text = stored(this.#key);
    return this.#writable && text !== null && text !== this.#known;
  }

  /**
   * @param {T} value
   * @returns {boolean} whether it was stored
   */
  write(value) {
    const text = JSON.stringify({ version: this.#version, value });
    const written = this.#writable && put(this.#key, text);
    if (written) this.#known = text;
    return written;
  }

  /** Removes what was last read, but nothing that has been written since. */
  discard() {
    if (this.#writable && this.#known !== null && !this.isStale) remove(this.#key);
  }

  /** Moves the stored text to a key of its own. With no room for that, it stays where it is. */
  setAside() {
    const text = this.#known ?? "";
    this.#writable = put(`${this.#key}:set-aside:${Date.now()}`, text);
    if (this.#writable) remove(this.#key);
    this.#known = null;
    trouble.report({ kind: "damaged", name: this.#name, text });
  }

  /** Leaves the key to the release that wrote it, and carries on under another. */
  leaveToNewerRelease() {
    this.#key += `:v${this.#version}`;
    trouble.report({ kind: "newer" });
    return this.read();
  }

  /** @param {() => void} onStale */
  watch(onStale) {
    const check = () => this.isStale && onStale();
    addEventListener("storage", check);
    // A frozen tab hears no storage events.
    addEventListener("pageshow", check);
    document.addEventListener("visibilitychange", check);
  }
}

/** @param {string} text */
export function parseOrUndefined(text) {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

/**
 * @param {unknown} value
 * @returns {value is Record<string, unknown>}
 */
export function isObject(value) {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}
