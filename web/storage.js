// The browser's local storage. Its other end is internal/store.

/** Keys carry this and not the path, which changes with every upload to some hosts. */
const PREFIX = "tournament-duel/";

/**
 * Even naming localStorage throws where it is blocked.
 * @template T
 * @param {() => T} use
 * @returns {{ value?: T, problem: string }}
 */
function attempt(use) {
  try {
    return { value: use(), problem: "" };
  } catch (error) {
    const full = error instanceof DOMException && error.name === "QuotaExceededError";
    return { problem: full ? "the browser's storage is full" : "the browser has blocked its storage" };
  }
}

export const storage = {
  keys: () =>
    attempt(() =>
      Object.keys(localStorage)
        .filter((key) => key.startsWith(PREFIX))
        .map((key) => key.slice(PREFIX.length)),
    ),

  /** @param {string} key */
  read: (key) => attempt(() => localStorage.getItem(PREFIX + key) ?? ""),

  /**
   * @param {string} key
   * @param {string} text is empty to remove the key
   */
  write: (key, text) => attempt(() => (text ? localStorage.setItem(PREFIX + key, text) : localStorage.removeItem(PREFIX + key))),
};
