// The link in the page's address.

// Just over the engine's limit, so that it refuses huge input without being sent all of it.
export const MOST_SENT = 1_000_001;

/** @param {string} hash */
export function fragmentOf(hash) {
  return hash.slice(1, 1 + MOST_SENT);
}
