// Everything that the Go program may ask of the page. Its other end is internal/page.

import { Audio } from "./audio.js";
import { followBack } from "./back.js";
import { Exchange } from "./exchange.js";
import { Input } from "./input.js";
import { Mirror } from "./mirror.js";
import { storage } from "./storage.js";

/**
 * @param {HTMLElement} root holds the mirror's elements
 * @param {HTMLElement} announcer is a live region
 * @param {() => void} onReady is called when the first screen is up
 */
export function createBridge(root, announcer, onReady) {
  let ready = false;
  const mirror = new Mirror(root, announcer, () => {
    if (!ready) onReady();
    ready = true;
    keepWayBack();
  });
  const input = new Input(root, mirror);
  const keepWayBack = followBack(root, input);
  const motion = matchMedia("(prefers-reduced-motion: reduce)");
  motion.addEventListener("change", () => input.queue("refresh"));
  document.addEventListener("fullscreenchange", () => input.queue("refresh"));
  // Resizing clears the canvas, even when the size comes back the same.
  addEventListener("resize", () => input.queue("refresh"));

  return {
    mirror,
    storage,
    audio: new Audio(),
    exchange: new Exchange(input),
    takeEvents: () => input.take(),
    keepFocus: () => mirror.keepFocus(),
    reducedMotion: () => motion.matches,
    canFullscreen: () => Boolean(document.fullscreenEnabled),
    isFullscreen: () => Boolean(document.fullscreenElement),
    /** @param {boolean} on */
    setFullscreen(on) {
      const change = on ? document.documentElement.requestFullscreen() : document.exitFullscreen();
      change.catch(() => input.queue("notice", { text: "The browser did not allow that." }));
    },
  };
}
