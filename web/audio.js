// Plays the samples that the game synthesizes. Its other end is internal/sound.

export class Audio {
  /** @type {{ context: AudioContext, output: AudioNode } | undefined} */
  #graph;
  /** @type {Map<number, AudioBuffer>} */
  #buffers = new Map();

  constructor() {
    // Browsers allow sound only after a gesture.
    for (const gesture of ["pointerup", "keydown"]) addEventListener(gesture, () => this.#wake(), true);
    document.addEventListener("visibilitychange", () => {
      const context = this.#graph?.context;
      void (document.hidden ? context?.suspend() : context?.resume());
    });
  }

  #wake() {
    if (!this.#graph) {
      const context = new AudioContext();
      const output = context.createDynamicsCompressor();
      output.threshold.value = -6; // only to keep many sounds at once from clipping
      output.connect(context.destination);
      this.#graph = { context, output };
    }
    void this.#graph.context.resume();
  }

  /** @returns {number} seconds on the audio clock, or -1 while nothing can play */
  clock() {
    return this.#graph?.context.state === "running" ? this.#graph.context.currentTime : -1;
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
    source.start(at);
  }
}
