// Passes the player's input on to the game.
//
// Browsers allow copying, sharing, choosing a file, fullscreen and history entries only inside a
// gesture. So whatever can press a control is delivered at once, and the rest waits for a frame.

/** Keys that the game takes over, even in a field. All others keep their meaning in the browser. */
const LEAVING_KEYS = ["Enter", "Escape", "ArrowUp", "ArrowDown"];
/** Keys that it takes over unless they would move the caret in text. */
const STEPPING_KEYS = ["ArrowLeft", "ArrowRight", "PageUp", "PageDown", "Home", "End", " "];
/** The key code of a key that an input method has used. Safari gives no other sign for the one that ends a composition. */
const COMPOSING = 229;
/** How long, in milliseconds, a click may trail the release or the key that caused it. */
const CLICK_DELAY = 500;
/** How long, in milliseconds, the second finger of a pinch may trail the first. */
const PINCH_DELAY = 300;

/**
 * Returns the ID of the control that an event is aimed at. Translation wraps its text in elements.
 * @param {Event} event
 */
const idOf = (event) => (event.target instanceof Element && event.target.closest("[data-id]")?.getAttribute("data-id")) || "";

export class Input {
  #queue;
  #afterGesture;
  /** @type {{ pointerId: number, onControl: boolean } | undefined} the press that the game is following */
  #press;
  /** @type {HTMLInputElement | undefined} the field whose text the last press is to select */
  #selecting;
  /** @type {EventTarget | null} */
  #pressedElement = null;
  #releasedAt = -Infinity;
  #firstTouchAt = 0;
  /** Set while the last key to go down did so outside a field. */
  #heldOutside = false;
  /** Set while the last input was a key, and the game therefore shows its focus. */
  #usingKeys = false;

  /**
   * @param {HTMLElement} root
   * @param {import("./mirror.js").Mirror} mirror
   * @param {import("./queue.js").Queue} queue
   * @param {() => void} afterGesture is called inside each gesture, once the game has dealt with it
   */
  constructor(root, mirror, queue, afterGesture) {
    this.#queue = queue;
    this.#afterGesture = afterGesture;

    root.addEventListener("pointerdown", (event) => this.#down(event));
    addEventListener("pointermove", (event) => this.#follows(event) && queue.add("move", pointerDetails(event)));
    addEventListener("pointerup", (event) => this.#up(event));
    addEventListener("pointercancel", (event) => this.#cancel(event));
    document.documentElement.addEventListener("mouseleave", (event) => event.buttons || this.#press || queue.add("cancel"));
    root.addEventListener("touchstart", (event) => this.#touchStart(event), { passive: false });
    root.addEventListener("mousedown", (event) => this.#mouseDown(event));
    root.addEventListener("click", (event) => this.#click(event));
    // A long press asks for a hint. A right click still gets the browser's menu.
    root.addEventListener("contextmenu", (event) => {
      if (event.button !== 2 && !(event.target instanceof HTMLInputElement)) event.preventDefault();
    });

    addEventListener("keydown", (event) => root.hasChildNodes() && this.#key(event));
    root.addEventListener("keyup", (event) => event.key === " " && event.preventDefault());
    root.addEventListener("input", (event) => {
      queue.add("edit", { id: idOf(event), text: /** @type {HTMLInputElement} */ (event.target).value });
    });
    root.addEventListener("focusin", (event) => {
      const target = /** @type {HTMLElement} */ (event.target);
      if (target instanceof HTMLInputElement) target.select();
      if (!mirror.focusing) queue.add("focus", { id: idOf(event), key: target.matches(":focus-visible") ? "Tab" : "" });
    });
  }

  /**
   * @param {import("./queue.js").GameEvent["kind"]} kind
   * @param {Partial<import("./queue.js").GameEvent>} details
   */
  #gesture(kind, details) {
    this.#queue.deliver(kind, details);
    this.#afterGesture();
  }

  /** @param {PointerEvent} event */
  #follows(event) {
    return this.#press ? this.#press.pointerId === event.pointerId : event.pointerType !== "touch";
  }

  /**
   * The game follows the latest finger, unless that has only come to rest on the scenery while another is at work.
   * @param {PointerEvent} event
   */
  #down(event) {
    const { target, pointerId } = event;
    const onControl = Boolean(idOf(event));
    if (event.button !== 0 || (!event.isPrimary && !onControl && this.#press?.onControl)) return;
    this.#press = { pointerId, onControl };
    this.#usingKeys = false;
    this.#pressedElement = target;
    // Only text that is being edited has a use for a caret.
    const field = target instanceof HTMLInputElement ? target : undefined;
    const editing = field === document.activeElement && field.inputMode === "text" && !field.readOnly;
    this.#selecting = editing ? undefined : field;
    this.#queue.add("down", pointerDetails(event));
  }

  /** @param {PointerEvent} event */
  #up(event) {
    this.#releasedAt = event.timeStamp;
    if (this.#press?.pointerId !== event.pointerId) return;
    this.#press = undefined;
    this.#gesture("up", pointerDetails(event));
  }

  /** @param {PointerEvent} event */
  #cancel(event) {
    if (!this.#follows(event)) return;
    this.#press = undefined;
    this.#queue.add("cancel");
  }

  /**
   * Two fingers that land together may zoom the page. One that joins a resting finger is playing.
   * @param {TouchEvent} event
   */
  #touchStart(event) {
    if (event.touches.length === event.changedTouches.length) this.#firstTouchAt = event.timeStamp;
    else if (event.cancelable && event.timeStamp - this.#firstTouchAt > PINCH_DELAY) event.preventDefault();
  }

  /**
   * Keeps the browser from moving the focus or the caret where the player did not mean it to.
   * @param {MouseEvent} event
   */
  #mouseDown(event) {
    if (event.button !== 0) return;
    if (event.target === this.#selecting) {
      event.preventDefault(); // WebKit would place the caret after the text had been selected
      this.#selecting.focus();
      this.#selecting.select();
    } else if ((event.target !== this.#pressedElement || event.target instanceof HTMLButtonElement) && document.hasFocus()) {
      // A tap's mouse events come after its release, when the game may have changed the screen or moved the focus on.
      event.preventDefault();
    }
  }

  /**
   * The game makes its own clicks out of pointer events and Enter. One that comes
   * without either is from assistive technology.
   * @param {MouseEvent} event
   */
  #click(event) {
    const assisted = event.timeStamp - this.#releasedAt > CLICK_DELAY;
    this.#releasedAt = -Infinity;
    if (assisted) this.#gesture("activate", { id: idOf(event) });
  }

  /** @param {KeyboardEvent} event */
  #key(event) {
    const { key, code, target, repeat } = event;
    const modified = (event.ctrlKey || event.metaKey || event.altKey) && !event.getModifierState("AltGraph");
    if (modified || event.isComposing || event.keyCode === COMPOSING) return;
    const field = target instanceof HTMLInputElement ? target : null;
    const caret = field && (field.inputMode === "text" || event.shiftKey);
    const alphanumeric = /^(Key|Digit)/.test(code) || /^\w$/.test(key);
    // The browser's own Tab would skip a control that has the focus and has yet to show it.
    const firstTab = key === "Tab" && !event.shiftKey && !this.#usingKeys && !field;
    this.#usingKeys = true;
    if (!repeat) this.#heldOutside = !field;
    if (field && repeat && this.#heldOutside && key !== "Tab") {
      event.preventDefault(); // it has opened the field, and is not meant for it
    } else if (firstTab || LEAVING_KEYS.includes(key) || (STEPPING_KEYS.includes(key) && !caret)) {
      event.preventDefault();
      if (key === "Enter") this.#releasedAt = event.timeStamp;
      this.#gesture("key", { key, repeat });
    } else if (!field && (key.length === 1 || alphanumeric)) {
      // A shortcut may open a field, into which the browser would then type it.
      if (alphanumeric) event.preventDefault();
      // A dead key or a ligature has only its place to go by.
      this.#gesture("key", { key: key.length === 1 ? key.toLowerCase() : "", code, repeat });
    }
  }
}

/** @param {PointerEvent} event */
function pointerDetails(event) {
  return { x: event.clientX, y: event.clientY, touch: event.pointerType !== "mouse" };
}
