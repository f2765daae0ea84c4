// Holds events until the game takes them.

/**
 * An event, as ui.Event describes it.
 * @typedef {object} GameEvent
 * @property {"down" | "move" | "up" | "cancel" | "key" | "activate" | "focus" | "edit" | "refresh"
 *   | "file" | "link" | "notice" | "problem" | "uncopied" | "maybe-saved" | "at-risk" | "back"} kind
 * @property {number} x
 * @property {number} y
 * @property {boolean} touch
 * @property {string} key
 * @property {string} code stands for the key's place
 * @property {boolean} repeat
 * @property {string} id
 * @property {string} text
 * @property {Uint8Array} [bytes] stands for the text of a file
 */

export class Queue {
  /** Has the game take its events now. The game sets it when it starts. */
  handle = () => {};
  /** @type {GameEvent[]} */
  #events = [];

  /**
   * Leaves an event for the next frame.
   * @param {GameEvent["kind"]} kind
   * @param {Partial<GameEvent>} [details]
   */
  add(kind, details) {
    this.#events.push({ kind, x: 0, y: 0, touch: false, key: "", code: "", repeat: false, id: "", text: "", ...details });
  }

  /**
   * Has the game deal with an event before this returns, and so within the gesture that caused it.
   * @param {GameEvent["kind"]} kind
   * @param {Partial<GameEvent>} [details]
   */
  deliver(kind, details) {
    this.add(kind, details);
    this.handle();
  }

  /** @returns {GameEvent[] | null} the queue, or null if it is empty */
  take() {
    return this.#events.length ? this.#events.splice(0) : null;
  }
}
