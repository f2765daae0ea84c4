// Everything that the Go program may ask of the page. Its other end is internal/platform/page.

import { Audio } from "./audio.js";
import { Back } from "./back.js";
import { fitCanvas, guardGamepads, tameCanvas } from "./engine.js";
import { Exchange } from "./exchange.js";
import { Input } from "./input.js";
import { Mirror } from "./mirror.js";
import { Queue } from "./queue.js";
import { relay } from "./relay.js";
import { persist, storage } from "./storage.js";

/**
 * @param {HTMLElement} root holds the mirror's elements
 * @param {HTMLElement} announcer is a live region
 * @param {() => void} onReady is called when the first screen is up
 */
export function createBridge(root, announcer, onReady) {
  const queue = new Queue();
  const back = new Back(() => queue.deliver("back"));
  const exchange = new Exchange(queue);
  const mirror = new Mirror(root, announcer, () => {
    tameCanvas();
    back.settle();
    onReady();
  });
  new Input(root, mirror, queue, () => back.guard());
  guardGamepads();
  const name = document.title;

  const motion = matchMedia("(prefers-reduced-motion: reduce)");
  motion.addEventListener("change", () => queue.add("refresh"));
  document.addEventListener("fullscreenchange", () => queue.add("refresh"));

  return {
    mirror,
    storage,
    exchange,
    relay,
    fitCanvas,
    audio: new Audio((text) => queue.add("notice", { text })),
    takeEvents: () => queue.take(),
    /** @param {() => void} handle */
    onGesture: (handle) => (queue.handle = handle),
    keepFocus: () => mirror.keepFocus(),
    /** @param {boolean} keep */
    keepBack: (keep) => back.keep(keep),
    /** @param {string} text */
    setTitlePrefix: (text) => (document.title = text ? `${text} - ${name}` : name),
    keepStorage: () => void persist().then((risk) => risk && queue.add("at-risk", { text: risk })),
    /** @returns {number} seconds east of Greenwich */
    zoneOffset: () => -60 * new Date().getTimezoneOffset(),
    reducedMotion: () => motion.matches,
    canFullscreen: () => Boolean(document.fullscreenEnabled),
    isFullscreen: () => Boolean(document.fullscreenElement),
    /** @param {boolean} on */
    setFullscreen(on) {
      const change = on ? document.documentElement.requestFullscreen() : document.exitFullscreen();
      change.catch(() => queue.add("notice", { text: "The browser did not allow that." }));
    },
  };
}
