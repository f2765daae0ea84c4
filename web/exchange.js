// Takes files and links into the game, and files and text out of it.

/** One byte more than store.MaxFileSize: enough for the game to tell that a file is too large. */
const MOST_READ = 16 * 1024 * 1024 + 1;

export class Exchange {
  #input;
  #bookmark = "";

  /** @param {import("./input.js").Input} input */
  constructor(input) {
    this.#input = input;
    addEventListener("dragover", (event) => event.preventDefault());
    addEventListener("drop", (event) => {
      const file = event.dataTransfer?.files[0];
      if (file) event.preventDefault();
      this.#take(file);
    });
    addEventListener("hashchange", () => this.#followLink());
    // The engine answers a lost context by reloading the page.
    addEventListener("webglcontextlost", (event) => {
      if (event.target instanceof Node && event.target.isConnected) history.replaceState(null, "", `#${this.#bookmark}`);
    }, true);
    this.#followLink();
  }

  /** Takes the link out of the address, so that a reload does not open it again. */
  #followLink() {
    if (!location.hash) return;
    this.#input.queue("link", { text: location.hash });
    history.replaceState(null, "", location.pathname + location.search);
  }

  /** @param {File | undefined} file */
  #take(file) {
    file?.slice(0, MOST_READ).arrayBuffer().then(
      (buffer) => this.#input.queue("file", { id: file.name, bytes: new Uint8Array(buffer) }),
      () => this.#input.queue("problem", { text: `The browser could not read ${file.name}.` }),
    );
  }

  /** @param {string} fragment leads back to what is on the screen */
  bookmark(fragment) {
    this.#bookmark = fragment;
  }

  /** @returns {string} the address that links should have, or nothing inside a frame, whose own is of no use */
  address() {
    return window.top === window ? location.origin + location.pathname : "";
  }

  pickFile() {
    const picker = Object.assign(document.createElement("input"), { type: "file" });
    picker.addEventListener("change", () => this.#take(picker.files?.[0]));
    picker.click();
  }

  /**
   * @param {string} name
   * @param {string} text
   */
  saveFile(name, text) {
    const href = URL.createObjectURL(new Blob([text], { type: "application/octet-stream" }));
    Object.assign(document.createElement("a"), { href, download: name }).click();
    this.#input.queue("notice", { text: `Downloading ${name}.` });
  }

  /** @param {string} text */
  async copy(text) {
    try {
      await navigator.clipboard.writeText(text);
      this.#input.queue("notice", { text: "Copied." });
    } catch {
      this.#input.queue("uncopied", { text });
    }
  }
}
