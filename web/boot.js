// Downloads and starts the game, and says what went wrong if that fails or stalls.
//
// It is the page's only script, and fetches all the others itself, so that none can go missing
// unnoticed. It is not a module, since a frame that refuses those must be told about too.
// The page must not preload modules either: WebKit then keeps them across a change of build.

"use strict";

{
  /** How many seconds loading may stand still before the player is told. */
  const PATIENCE = 10;

  /** @param {string} id */
  const element = (id) => /** @type {HTMLElement} */ (document.getElementById(id));
  const progress = /** @type {HTMLProgressElement} */ (element("progress"));
  const greeting = element("status").textContent ?? "";
  /** What has been asked for and has not come. */
  const awaited = new Set();
  let stallTimer = 0;
  let settled = false;

  /**
   * @param {string} message
   * @param {boolean} mayRetry
   */
  const say = (message, mayRetry) => {
    element("retry").hidden = !mayRetry;
    // Screen readers repeat a status that is set again.
    if (element("status").textContent !== message) element("status").textContent = message;
  };

  /** Notes that loading has moved on, and watches for it to stop. It may still finish after a stall. */
  const advance = () => {
    if (settled) return;
    say(greeting, false);
    clearTimeout(stallTimer);
    stallTimer = setTimeout(() => {
      const waiting = `Still waiting for ${[...awaited].join(" and ")}. Check your connection.`;
      say(awaited.size ? waiting : "The game has arrived, but is slow to start.", true);
    }, PATIENCE * 1000);
  };

  const settle = () => {
    settled = true;
    clearTimeout(stallTimer);
  };

  /** @param {string} message */
  const fail = (message) => {
    settle();
    say(message, true);
    element("mirror").replaceChildren();
    element("cover").hidden = false;
    progress.hidden = true;
    element("retry").focus();
  };

  /**
   * Waits for one part of the game, and names it if it fails.
   * @template T
   * @param {string} name
   * @param {Promise<T>} arrival
   */
  const need = async (name, arrival) => {
    awaited.add(name);
    const part = await arrival.catch((error) => {
      throw new Error(`${name}: ${error.message}`);
    });
    awaited.delete(name);
    advance();
    return part;
  };

  /**
   * @param {"script" | "link"} tag
   * @param {Record<string, string>} properties
   */
  const attach = (tag, properties) =>
    new Promise((onload, reject) => {
      const onerror = () => reject(new Error("it did not arrive"));
      document.head.append(Object.assign(document.createElement(tag), properties, { onload, onerror }));
    });

  /** @returns {string | undefined} what this browser lacks, if anything */
  const missingFeature = () => {
    if (!("WebAssembly" in window)) return "WebAssembly";
    if (!("DecompressionStream" in window)) return "DecompressionStream";
    const gl = document.createElement("canvas").getContext("webgl2");
    if (!gl) return "WebGL 2";
    gl.getExtension("WEBGL_lose_context")?.loseContext();
    return undefined;
  };

  /** @typedef {{ file: string, size: number, unpacker: DecompressionStream }} Packing */

  /** @returns {Packing} the smallest copy of the program that the page offers and this browser can unpack */
  const choosePacking = () => {
    const brotli = /** @type {HTMLMetaElement | null} */ (document.querySelector("meta[name=brotli]"));
    try {
      const format = /** @type {CompressionFormat} */ ("brotli");
      if (brotli?.content) return { file: brotli.content, size: Number(brotli.dataset.size), unpacker: new DecompressionStream(format) };
    } catch {
      // This browser does not know brotli.
    }
    return { file: "game.bin", size: progress.max, unpacker: new DecompressionStream("deflate") };
  };

  /**
   * Fetches the program. It is packed under a neutral extension and given its
   * type here, so the host need neither compress nor know about WebAssembly.
   * @param {Packing} packing
   */
  const download = async ({ file, size, unpacker }) => {
    progress.max = size;
    const response = await fetch(file, { cache: "no-cache" }); // or a damaged copy would fail every try
    if (!response.ok || !response.body) throw new Error(`HTTP ${response.status}`);
    let received = 0;
    const meter = new TransformStream({
      transform(chunk, stream) {
        received += chunk.length;
        progress.value = received;
        advance();
        stream.enqueue(chunk);
      },
      flush: () => void awaited.delete(file),
    });
    const program = response.body.pipeThrough(meter).pipeThrough(unpacker);
    const typed = new Response(program, { headers: { "Content-Type": "application/wasm" } });
    return WebAssembly.compileStreaming(typed).catch((error) => {
      throw error instanceof WebAssembly.CompileError ? error : new Error("it arrived cut short or damaged");
    });
  };

  /** Installs the site for offline play, and looks for a new build. Some frames allow no worker, and do without. */
  const keepOffline = async () => {
    try {
      const registration = await navigator.serviceWorker.register("worker.js", { updateViaCache: "none" });
      registration.active?.postMessage("mend");
      await registration.update();
    } catch (error) {
      console.info("No offline copy was made or updated:", error);
    }
  };

  /** @param {Error} error */
  const explain = (error) => {
    if (location.protocol === "file:") return "The game must come from a web server, not from a folder.";
    if (window.origin === "null") return "The page around the game keeps it from loading its own files. Its frame needs allow-same-origin.";
    return `The game could not be loaded. Check your connection and try again. (${error.message})`;
  };

  const boot = async () => {
    const missing = missingFeature();
    if (missing) return fail(`This game needs ${missing}, which this browser lacks or has turned off.`);

    // Firefox keeps a parsed style sheet for as long as the host said, and asks no worker for it meanwhile.
    const build = document.querySelector("meta[name=build]")?.getAttribute("content");
    const packing = choosePacking();
    advance();
    const [program, { createBridge }] = await Promise.all([
      need(packing.file, download(packing)),
      need("the page's scripts", import("./bridge.js")),
      need("wasm_exec.js", attach("script", { src: "wasm_exec.js" })),
      need("style.css", attach("link", { rel: "stylesheet", href: `style.css?${build}` })),
    ]);
    const go = new Go();
    const instance = await WebAssembly.instantiate(program, go.importObject);
    window.tournamentDuel = createBridge(element("mirror"), element("announcer"), () => {
      settle();
      element("cover").hidden = true;
      void keepOffline();
    });
    await go.run(instance);
    fail("The game has stopped because of a fault.");
  };

  element("unstarted").remove();
  element("retry").addEventListener("click", () => location.reload());
  boot().catch((error) => fail(explain(error)));
}
