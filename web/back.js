// Gives the browser's Back to the game, except on the title, where it leaves the site.
//
// Away from the title the page stands on spare history entries, and Back uses one up. Browsers
// skip an entry that was added without a gesture, so the page adds them only inside one, and
// after a Back it steps forward onto the same entry again.

/** With one to spare, two quick presses cannot leave before the page has stepped forward. */
const GUARDS = 2;

export class Back {
  /** How many entries the page is beyond its first. Each entry holds its own number. */
  #depth = Number(history.state?.depth ?? 0);
  #kept = false;
  /** Set while the page itself is going back to its first entry. */
  #returning = false;

  /** @param {() => void} onBack */
  constructor(onBack) {
    addEventListener("popstate", () => {
      const from = this.#depth;
      const returned = this.#returning;
      this.#returning = false;
      if (location.hash && !history.state) { // a link has added an entry
        history.replaceState({ depth: ++this.#depth }, "");
        return;
      }
      this.#depth = Number(history.state?.depth ?? 0);
      if (this.#depth >= from) return;
      if (!returned) onBack();
      if (this.#kept) history.go(from - this.#depth);
      else this.settle();
    });
  }

  /** @param {boolean} kept whether the game has a use for Back */
  keep(kept) {
    this.#kept = kept;
    this.settle();
  }

  /** Goes back to the first entry if the game has no use for Back, so that the next one leaves. */
  settle() {
    if (this.#kept || this.#returning || this.#depth === 0) return;
    this.#returning = true;
    history.go(-this.#depth);
  }

  /** Adds the entries that are lacking. It must be called inside a gesture. */
  guard() {
    while (this.#kept && !this.#returning && this.#depth < GUARDS) history.pushState({ depth: ++this.#depth }, "");
  }
}
