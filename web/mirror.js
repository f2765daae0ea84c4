// Mirrors the game's controls as real, transparent elements over the canvas.

/**
 * A control, as ui.Node describes it.
 * @typedef {object} Control
 * @property {string} id
 * @property {keyof typeof TAGS} role
 * @property {string} name
 * @property {string} hint
 * @property {number} x
 * @property {number} y
 * @property {number} width
 * @property {number} height
 * @property {boolean} disabled
 * @property {boolean} readOnly
 * @property {boolean} selected
 * @property {boolean} tabStop
 * @property {boolean} numeric
 * @property {number} min
 * @property {number} max
 * @property {number} value
 * @property {string} text
 * @property {string} problem
 */

const TAGS = /** @type {const} */ ({
  text: "p",
  heading: "h1",
  img: "div",
  button: "button",
  toggle: "button",
  slider: "div",
  field: "input",
});

const ANNOUNCEMENTS_KEPT = 30;

export class Mirror {
  /** Set while the game itself moves the focus, so that the move is not reported back to it. */
  focusing = false;
  /** @type {Map<string, HTMLElement>} */
  #elements = new Map();
  #focused = "";
  #root;
  #announcer;
  /** @type {(() => void) | undefined} */
  #onFirstScreen;

  /**
   * @param {HTMLElement} root
   * @param {HTMLElement} announcer
   * @param {() => void} onFirstScreen
   */
  constructor(root, announcer, onFirstScreen) {
    this.#root = root;
    this.#announcer = announcer;
    this.#onFirstScreen = onFirstScreen;
  }

  /**
   * Adds or updates one element.
   * @param {Control} control
   */
  put(control) {
    const { id, role, name, numeric } = control;
    let element = this.#elements.get(id);
    if (element?.localName !== TAGS[role]) {
      const fresh = document.createElement(TAGS[role]);
      element?.replaceWith(fresh);
      this.#elements.set(id, (element = fresh));
    }
    const labelled = role === "img" || role === "slider" || role === "field";
    const attributes = {
      "data-id": id,
      role: role === "field" ? numeric && "spinbutton" : labelled && role,
      tabindex: control.tabStop ? "0" : "-1",
      "aria-label": labelled && name,
      "aria-description": control.problem || control.hint,
      "aria-disabled": control.disabled && "true",
      "aria-invalid": control.problem && "true",
      "aria-pressed": role === "toggle" && String(control.selected),
      "aria-valuemin": numeric && String(control.min),
      "aria-valuemax": numeric && String(control.max),
      "aria-valuenow": numeric && String(control.value),
    };
    for (const [attribute, value] of Object.entries(attributes)) {
      if (value) element.setAttribute(attribute, value);
      else element.removeAttribute(attribute);
    }
    if (!labelled && element.textContent !== name) element.textContent = name;
    if (element instanceof HTMLInputElement) fillField(element, control);
    const { x, y, width, height } = control;
    element.style.cssText = `left:${x}px;top:${y}px;width:${width}px;height:${height}px;--height:${height}px`;
  }

  /**
   * Changes only the name of an element that is already there.
   * @param {string} id
   * @param {string} name
   */
  rename(id, name) {
    const element = /** @type {HTMLElement} */ (this.#elements.get(id));
    if (element.hasAttribute("aria-label")) element.setAttribute("aria-label", name);
    else element.textContent = name;
  }

  /**
   * Keeps only these elements, in this order.
   * @param {string[]} ids
   */
  arrange(ids) {
    const kept = new Map(ids.map((id) => [id, /** @type {HTMLElement} */ (this.#elements.get(id))]));
    for (const [id, element] of this.#elements) if (!kept.has(id)) element.remove();
    this.#elements = kept;
    [...kept.values()].forEach((element, i) => {
      if (this.#root.children[i] !== element) this.#root.insertBefore(element, this.#root.children[i] ?? null);
    });
    this.#onFirstScreen?.();
    this.#onFirstScreen = undefined;
  }

  /**
   * Follows the game's focus, without taking it back from the browser or from an outer page.
   * @param {string} id
   */
  focus(id) {
    this.#focused = id;
    if (!document.hasFocus()) return;
    this.focusing = true;
    this.#elements.get(id)?.focus({ preventScroll: true });
    this.focusing = false;
  }

  /** Gives the focus back to its element if nothing has it, as when an element has been replaced. */
  keepFocus() {
    if (document.activeElement === document.body) this.focus(this.#focused);
  }

  /** @param {string} text */
  announce(text) {
    this.#announcer.appendChild(document.createElement("p")).textContent = text;
    if (this.#announcer.childElementCount > ANNOUNCEMENTS_KEPT) this.#announcer.firstElementChild?.remove();
  }

  /** Leaves nothing of what was said for the next person at the device to read. */
  clearAnnouncements() {
    this.#announcer.replaceChildren();
  }
}

/**
 * @param {HTMLInputElement} field
 * @param {Control} control
 */
function fillField(field, { numeric, disabled, readOnly, text }) {
  field.inputMode = numeric ? "numeric" : "text";
  field.readOnly = disabled || readOnly;
  field.autocomplete = "off";
  field.spellcheck = false;
  if (field.value === text) return;
  field.value = text;
  if (numeric && field === document.activeElement) field.select();
}
