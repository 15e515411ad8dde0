// localStorage, which may be full or forbidden.

/**
 * @typedef {{kind: "unsaved" | "settingsUnsaved" | "newer"} | {kind: "damaged", name: string, text: string}} StorageTrouble
 */

// All of an owner's GitHub Pages sites share one origin, so the folder is part of each name.
const FOLDER = location.protocol === "file:" ? "file" : location.pathname.replace(/[^/]*$/, "");
export const PREFIX = `klondike:${FOLDER}:`;

export const trouble = {
  /** @type {(trouble: StorageTrouble) => void} */
  report: () => {},
};

/**
 * @template T
 * @param {() => T} access
 */
function guarded(access) {
  try {
    return access();
  } catch {
    return null;
  }
}

/** @param {string} key */
export function stored(key) {
  return guarded(() => localStorage.getItem(key));
}

/**
 * @param {string} key
 * @param {string} text
 */
export function put(key, text) {
  return guarded(() => localStorage.setItem(key, text)) !== null;
}

/** @param {string} key */
export function remove(key) {
  guarded(() => localStorage.removeItem(key));
}

/** @param {string} prefix */
export function keysUnder(prefix) {
  return (guarded(() => Object.keys(localStorage)) ?? []).filter((key) => key.startsWith(prefix));
}
