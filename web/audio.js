// Plays the samples that the game synthesizes. Its other end is internal/sound.

/** How many milliseconds a context may take to start, or to move its clock on. */
const PATIENCE = 1000;

export class Audio {
  /** Apple's phones and tablets mute a page in silent mode, which the page cannot see. */
  hasSilentMode = navigator.vendor.startsWith("Apple") && navigator.maxTouchPoints > 0;
  /** @type {{ context: AudioContext, output: AudioNode } | undefined} */
  #graph;
  /** @type {Map<number, AudioBuffer>} */
  #buffers = new Map();
  /** The seconds that earlier contexts ran for, so that the clock never goes back. */
  #elapsed = 0;
  /** What the context's clock said at the last gesture that found it moved, and when that was. */
  #lastSeen = { clock: -1, at: 0 };

  /** @param {(text: string) => void} notify tells the player something */
  constructor(notify) {
    // Browsers allow sound only after a gesture.
    for (const gesture of ["pointerup", "keydown"]) addEventListener(gesture, () => this.#wake(), true);
    // Some count a gamepad's first press as one.
    addEventListener("gamepadconnected", () => {
      this.#wake();
      setTimeout(() => this.clock() < 0 && notify("For sound, the browser needs one click, tap or key."), PATIENCE);
    });
    document.addEventListener("visibilitychange", () => {
      const context = this.#graph?.context;
      void (document.hidden ? context?.suspend() : context?.resume());
    });
  }

  #wake() {
    if (!("AudioContext" in window)) return;
    if (this.#graph && this.#frozen(this.#graph.context)) {
      this.#elapsed += this.#graph.context.currentTime;
      void this.#graph.context.close();
      this.#graph = undefined;
    }
    if (!this.#graph) {
      const context = new AudioContext();
      const output = context.createDynamicsCompressor();
      output.threshold.value = -6; // only to keep many sounds at once from clipping
      output.connect(context.destination);
      this.#graph = { context, output };
    }
    // With no sound device this fails, and the game is silent.
    this.#graph.context.resume().catch(() => {});
  }

  /**
   * After a call, iOS can leave a context that had been playing stopped for good, whatever its state says.
   * @param {AudioContext} context
   */
  #frozen({ currentTime }) {
    if (currentTime !== this.#lastSeen.clock) this.#lastSeen = { clock: currentTime, at: performance.now() };
    return currentTime > 0 && performance.now() - this.#lastSeen.at > PATIENCE;
  }

  /** @returns {number} seconds on the audio clock, or -1 while nothing can play */
  clock() {
    return this.#graph?.context.state === "running" ? this.#elapsed + this.#graph.context.currentTime : -1;
  }

  /**
   * @param {number} effect
   * @param {Uint8Array<ArrayBuffer>} bytes 32-bit float samples
   * @param {number} sampleRate
   */
  load(effect, bytes, sampleRate) {
    const samples = new Float32Array(bytes.buffer);
    const buffer = new AudioBuffer({ length: samples.length, sampleRate });
    buffer.copyToChannel(samples, 0);
    this.#buffers.set(effect, buffer);
  }

  /**
   * @param {number} effect
   * @param {number} at
   * @param {number} gain
   * @param {number} playbackRate
   */
  start(effect, at, gain, playbackRate) {
    if (!this.#graph) return;
    const { context, output } = this.#graph;
    const source = new AudioBufferSourceNode(context, { buffer: this.#buffers.get(effect), playbackRate });
    source.connect(new GainNode(context, { gain })).connect(output);
    source.start(Math.max(at - this.#elapsed, 0));
  }
}
