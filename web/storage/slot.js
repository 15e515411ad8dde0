// One versioned value in localStorage. Nothing that it cannot read is ever overwritten.

/**
 * @typedef {{kind: "unavailable" | "newer"} | {kind: "damaged", text: string}} Trouble
 */

// All of an owner's GitHub Pages sites share one origin, so the folder is part of each key.
const FOLDER = location.protocol === "file:" ? "file" : location.pathname.replace(/[^/]*$/, "");

/** @template T */
export class Slot {
  /** @type {(trouble: Trouble) => void} */
  onTrouble = () => {};
  #key;
  #version;
  #isValid;
  /** @type {string | null} the stored text as this tab last saw it */
  #known = null;
  #writable = true;

  /**
   * @param {string} name
   * @param {number} version
   * @param {(value: any) => boolean} isValid
   */
  constructor(name, version, isValid) {
    this.#key = `klondike:${FOLDER}:${name}`;
    this.#version = version;
    this.#isValid = isValid;
  }

  /** @returns {T | undefined} */
  read() {
    this.#known = this.#stored();
    if (this.#known === null) return undefined;
    const parsed = parseOrUndefined(this.#known);
    if (Number.isInteger(parsed?.version) && parsed.version > this.#version) {
      return this.leaveToNewerRelease();
    }
    if (parsed?.version === this.#version && this.#isValid(parsed.value)) return parsed.value;
    this.setAside();
    return undefined;
  }

  /** Whether another tab has written since this one last read or wrote. */
  get isStale() {
    const stored = this.#stored();
    return this.#writable && stored !== null && stored !== this.#known;
  }

  /**
   * @param {T} value
   * @returns {boolean} whether it was stored
   */
  write(value) {
    const text = JSON.stringify({ version: this.#version, value });
    const written = this.#writable && this.#put(this.#key, text);
    if (written) this.#known = text;
    return written;
  }

  /** Moves the stored text to a key of its own. With no room for that, it stays where it is. */
  setAside() {
    const text = this.#known ?? "";
    this.#writable = this.#put(`${this.#key}:set-aside:${Date.now()}`, text);
    if (this.#writable) localStorage.removeItem(this.#key);
    this.#known = null;
    this.onTrouble({ kind: "damaged", text });
  }

  /** Leaves the key to the release that wrote it, and carries on under another. */
  leaveToNewerRelease() {
    this.#key += `:v${this.#version}`;
    this.onTrouble({ kind: "newer" });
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

  #stored() {
    try {
      return localStorage.getItem(this.#key);
    } catch {
      this.onTrouble({ kind: "unavailable" });
      return null;
    }
  }

  /**
   * @param {string} key
   * @param {string} text
   */
  #put(key, text) {
    try {
      localStorage.setItem(key, text);
      return true;
    } catch {
      this.onTrouble({ kind: "unavailable" });
      return false;
    }
  }
}

/** @param {string} text */
function parseOrUndefined(text) {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

/** @param {unknown} value */
export function isObject(value) {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}
