// Takes files and links into the game, and files and text out of it.

import { tabNote } from "./storage.js";

/** One byte more than store.MaxFileSize: enough for the game to tell that a file is too large. */
const MOST_READ = 16 * 1024 * 1024 + 1;

const framed = window.top !== window;

export class Exchange {
  #queue;
  #bookmark = "";
  /** It stays in the document, or iOS may collect it while its chooser is open. */
  #picker = Object.assign(document.createElement("input"), { type: "file", hidden: true });

  /** @param {import("./queue.js").Queue} queue */
  constructor(queue) {
    this.#queue = queue;
    document.body.append(this.#picker);
    this.#picker.addEventListener("change", () => this.#take(this.#picker.files?.[0]));
    addEventListener("dragover", (event) => event.preventDefault());
    addEventListener("drop", (event) => {
      const file = event.dataTransfer?.files[0];
      if (file) event.preventDefault();
      this.#take(file);
    });
    // The entries that back.js adds are copies of this one, and may hold a link that has been answered since.
    history.replaceState(history.state ?? { depth: 0 }, "");
    addEventListener("popstate", (event) => event.state && this.#writeAddress(this.#hash()));
    addEventListener("hashchange", () => location.hash !== this.#hash() && this.#followLink());
    // The engine answers a lost context by reloading the page.
    addEventListener("webglcontextlost", (event) => {
      if (event.target instanceof Node && event.target.isConnected) this.#writeAddress(`#${this.#bookmark}`);
    }, true);
    if (location.hash) this.#followLink();
    else if (framed && tabNote.read()) queue.add("link", { text: tabNote.read() });
  }

  #followLink() {
    if (location.hash) this.#queue.add("link", { text: location.hash });
  }

  /** A saved game needs no link in the address, since the title leads back to it. */
  #hash() {
    return this.#bookmark && !this.#bookmark.startsWith("resume=") ? `#${this.#bookmark}` : "";
  }

  /** @param {string} hash */
  #writeAddress(hash) {
    if (hash !== location.hash) history.replaceState(history.state, "", location.pathname + location.search + hash);
  }

  /** @param {File | undefined} file */
  #take(file) {
    file?.slice(0, MOST_READ).arrayBuffer().then(
      (buffer) => this.#queue.add("file", { id: file.name, bytes: new Uint8Array(buffer) }),
      () => this.#queue.add("problem", { text: `The browser could not read ${file.name}.` }),
    );
  }

  /** @param {string} fragment leads back to what is on the screen */
  bookmark(fragment) {
    if (fragment === this.#bookmark) return; // as before the game has opened the link that is in the address
    this.#bookmark = fragment;
    this.#writeAddress(this.#hash());
    if (framed) tabNote.write(this.#hash()); // a reload of the page around a frame resets the frame's address
  }

  /** @returns {string} the address that links should have, or nothing inside a frame, whose own is of no use */
  address() {
    return framed ? "" : location.origin + location.pathname;
  }

  pickFile() {
    this.#picker.value = ""; // or choosing the same file again would be no change
    this.#picker.click();
  }

  /**
   * @param {string} name
   * @param {string} text
   */
  saveFile(name, text) {
    download(new File([text], name, { type: "application/octet-stream" }));
    // A frame without allow-downloads drops it, and says nothing.
    if (framed) this.#queue.add("maybe-saved", { id: name, text });
    else this.#queue.add("notice", { text: `Downloading ${name}.` });
  }

  /**
   * @param {string} name
   * @param {Uint8Array<ArrayBuffer>} png
   */
  async saveImage(name, png) {
    const file = new File([png], name, { type: "image/png" });
    try {
      if (this.canShare() && navigator.canShare({ files: [file] })) return await navigator.share({ files: [file] });
    } catch (error) {
      if (error instanceof DOMException && error.name === "AbortError") return;
    }
    download(file);
    this.#queue.add("notice", { text: `Downloading ${name}.` });
  }

  /** @param {string} text */
  async copy(text) {
    let copied = true;
    try {
      await navigator.clipboard.writeText(text);
    } catch {
      copied = copyByCommand(text);
    }
    if (copied) this.#queue.add("notice", { text: "Copied." });
    else this.#queue.add("uncopied", { text });
  }

  /** A desktop may have a share sheet too, but its clipboard is the handier. */
  canShare() {
    return matchMedia("(pointer: coarse)").matches && Boolean(navigator.canShare?.({ text: document.title }));
  }

  /** @param {string} text */
  async share(text) {
    try {
      await navigator.share(/^https?:\S+$/.test(text) ? { url: text } : { text });
    } catch (error) {
      // The player has closed the sheet, or has pressed twice and it is open already.
      const harmless = error instanceof DOMException && ["AbortError", "InvalidStateError"].includes(error.name);
      if (!harmless) await this.copy(text);
    }
  }
}

/** @param {File} file */
function download(file) {
  Object.assign(document.createElement("a"), { href: URL.createObjectURL(file), download: file.name }).click();
}

/**
 * Copies in the old way, which works where the clipboard's own interface is not allowed: over plain HTTP, and in most frames.
 * @param {string} text
 * @returns {boolean} whether it did
 */
function copyByCommand(text) {
  const focused = document.activeElement;
  const carrier = Object.assign(document.createElement("textarea"), { className: "unseen", value: text, readOnly: true });
  document.body.append(carrier);
  carrier.select();
  const copied = document.execCommand("copy");
  carrier.remove();
  if (focused instanceof HTMLElement) focused.focus({ preventScroll: true });
  return copied;
}
