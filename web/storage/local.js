// localStorage, which may be full or forbidden.

/**
 * @typedef {{kind: "unavailable" | "newer"} | {kind: "damaged", name: string, text: string}} StorageTrouble
 */

// All of an owner's GitHub Pages sites share one origin, so the folder is part of each name.
const FOLDER = location.protocol === "file:" ? "file" : location.pathname.replace(/[^/]*$/, "");
export const PREFIX = `klondike:${FOLDER}:`;

export const trouble = {
  /** @type {(trouble: StorageTrouble) => void} */
  report: () => {},
  /** A run of failures is reported once. It ends with a turn in which every write succeeds. */
  isFailing: false,
};

let hasJustFailed = false;

/**
 * @template T
 * @param {() => T} access
 */
function guarded(access) {
  try {
    return access();
  } catch {
    if (!trouble.isFailing) trouble.report({ kind: "unavailable" });
    trouble.isFailing = hasJustFailed = true;
    queueMicrotask(() => {
      hasJustFailed = false;
    });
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
  const isWritten = guarded(() => localStorage.setItem(key, text)) !== null;
  if (trouble.isFailing && !hasJustFailed) {
    queueMicrotask(() => {
      trouble.isFailing = hasJustFailed;
    });
  }
  return isWritten;
}

/** @param {string} key */
export function remove(key) {
  guarded(() => localStorage.removeItem(key));
}

/** @param {string} prefix */
export function keysUnder(prefix) {
  return (guarded(() => Object.keys(localStorage)) ?? []).filter((key) => key.startsWith(prefix));
}
