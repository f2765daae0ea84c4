// Queues the player's input for the game, which takes it once a frame.

/**
 * An event, as ui.Event describes it.
 * @typedef {object} GameEvent
 * @property {"down" | "move" | "up" | "cancel" | "key" | "activate" | "focus" | "edit" | "refresh"
 *   | "file" | "link" | "notice" | "problem" | "uncopied"} kind
 * @property {number} x
 * @property {number} y
 * @property {boolean} touch
 * @property {string} key
 * @property {boolean} repeat
 * @property {string} id
 * @property {string} text
 * @property {Uint8Array} [bytes] stands for the text of a file
 */

/** Keys that the game takes over, even in a field. All others keep their meaning in the browser. */
const LEAVING_KEYS = ["Enter", "Escape", "ArrowUp", "ArrowDown"];
/** Keys that it takes over unless they would move the caret in text. */
const STEPPING_KEYS = ["ArrowLeft", "ArrowRight", "PageUp", "PageDown", "Home", "End", " "];
/** How long, in milliseconds, a click may trail the release that caused it. */
const CLICK_DELAY = 500;

/** @param {Event} event */
const idOf = (event) => (event.target instanceof HTMLElement && event.target.dataset.id) || "";

export class Input {
  /** @type {GameEvent[]} */
  #events = [];
  #releasedAt = -Infinity;

  /**
   * @param {HTMLElement} root
   * @param {import("./mirror.js").Mirror} mirror
   */
  constructor(root, mirror) {
    root.addEventListener("pointerdown", (event) => event.button === 0 && this.#pointer("down", event));
    addEventListener("pointermove", (event) => this.#pointer("move", event));
    addEventListener("pointerup", (event) => this.#pointer("up", event));
    addEventListener("pointercancel", (event) => this.#pointer("cancel", event));
    document.documentElement.addEventListener("mouseleave", (event) => event.buttons || this.queue("cancel"));
    root.addEventListener("click", (event) => this.#click(event));
    // A long press asks for a hint. A right click still gets the browser's menu.
    root.addEventListener("contextmenu", (event) => {
      if (event.button !== 2 && !(event.target instanceof HTMLInputElement)) event.preventDefault();
    });
    addEventListener("keydown", (event) => root.hasChildNodes() && this.#key(event));
    root.addEventListener("keyup", (event) => event.key === " " && event.preventDefault());
    root.addEventListener("input", (event) => {
      this.queue("edit", { id: idOf(event), text: /** @type {HTMLInputElement} */ (event.target).value });
    });
    root.addEventListener("focusin", (event) => {
      const target = /** @type {HTMLElement} */ (event.target);
      if (target instanceof HTMLInputElement) target.select();
      if (!mirror.focusing) this.queue("focus", { id: idOf(event), key: target.matches(":focus-visible") ? "Tab" : "" });
    });
  }

  /**
   * @param {GameEvent["kind"]} kind
   * @param {Partial<GameEvent>} [details]
   */
  queue(kind, details) {
    this.#events.push({ kind, x: 0, y: 0, touch: false, key: "", repeat: false, id: "", text: "", ...details });
  }

  /** @returns {GameEvent[] | null} the queue, or null if it is empty */
  take() {
    return this.#events.length ? this.#events.splice(0) : null;
  }

  /**
   * @param {GameEvent["kind"]} kind
   * @param {PointerEvent} event
   */
  #pointer(kind, event) {
    if (!event.isPrimary) return;
    if (kind === "up") this.#releasedAt = event.timeStamp;
    this.queue(kind, { x: event.clientX, y: event.clientY, touch: event.pointerType !== "mouse" });
  }

  /**
   * The game makes its own clicks out of pointer events. One that comes
   * without any is from assistive technology.
   * @param {MouseEvent} event
   */
  #click(event) {
    if (event.timeStamp - this.#releasedAt > CLICK_DELAY) this.queue("activate", { id: idOf(event) });
    this.#releasedAt = -Infinity;
  }

  /** @param {KeyboardEvent} event */
  #key(event) {
    const { key, target, repeat } = event;
    if (event.ctrlKey || event.metaKey || event.altKey || event.isComposing) return;
    const field = target instanceof HTMLInputElement ? target : null;
    const caret = field && (field.inputMode === "text" || event.shiftKey);
    if (LEAVING_KEYS.includes(key) || (STEPPING_KEYS.includes(key) && !caret)) {
      event.preventDefault();
      this.queue("key", { key, repeat });
    } else if (key.length === 1 && !field) {
      // A shortcut may open a field, into which the browser would then type it.
      if (/\w/.test(key)) event.preventDefault();
      this.queue("key", { key: key.toLowerCase(), repeat });
    }
  }
}
