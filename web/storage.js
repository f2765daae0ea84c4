// The browser's local storage. Its other end is internal/storage/store.

/** Keys carry this and not the path, which changes with every upload to some hosts. */
const PREFIX = "tournament-duel/";

/**
 * Even naming localStorage throws where it is blocked.
 * @param {() => string | void} use
 * @returns {string | Error} a bare text, since each property that Go reads slows a start with many saves
 */
function attempt(use) {
  try {
    return use() ?? "";
  } catch (error) {
    const full = error instanceof DOMException && error.name === "QuotaExceededError";
    return new Error(full ? "the browser's storage is full" : "the browser has blocked its storage");
  }
}

export const storage = {
  /** Rises whenever another tab may have written. */
  revision: 0,

  /** Gives a key a line. */
  keys: () =>
    attempt(() =>
      Object.keys(localStorage)
        .filter((key) => key.startsWith(PREFIX))
        .map((key) => key.slice(PREFIX.length))
        .join("\n"),
    ),

  /** @param {string} key */
  read: (key) => attempt(() => localStorage.getItem(PREFIX + key) ?? ""),

  /**
   * @param {string} key
   * @param {string} text is empty to remove the key
   */
  write: (key, text) => attempt(() => (text ? localStorage.setItem(PREFIX + key, text) : localStorage.removeItem(PREFIX + key))),
};

/** One text that lasts as long as the tab. */
export const tabNote = {
  read() {
    const text = attempt(() => sessionStorage.getItem(PREFIX) ?? "");
    return text instanceof Error ? "" : text;
  },
  /** @param {string} text */
  write: (text) => void attempt(() => sessionStorage.setItem(PREFIX, text)),
};

// A page that comes back from the browser's history has missed its events.
for (const sign of ["storage", "pageshow"]) addEventListener(sign, () => storage.revision++);

/** @type {Promise<string> | undefined} */
let answer;

/**
 * Asks the browser never to clear the storage, once a visit, since Firefox puts the question to the player.
 * @returns {Promise<string>} the risk that remains, if any
 */
export function persist() {
  return (answer ??= (async () => {
    const granted = await navigator.storage?.persist?.().catch(() => false);
    return granted ? "" : risk();
  })());
}

/** Every browser on an iPhone has Safari's engine, and its rules: see webkit.org/tracking-prevention. */
function risk() {
  const safari = navigator.vendor.startsWith("Apple");
  if (safari && window.top !== window) return "Inside another site's page, this browser keeps your saves only until it is closed.";
  if (safari && !matchMedia("(display-mode: standalone)").matches) return "This browser clears your saves if you stay away for a week.";
  return "This browser may clear your saves when it is short of space, or when a private window closes.";
}
