// Downloads and starts the game, and says what went wrong if that fails.

import { createBridge } from "./bridge.js";

/** @param {string} id */
const element = (id) => /** @type {HTMLElement} */ (document.getElementById(id));
const progress = /** @type {HTMLProgressElement} */ (element("progress"));

/** @param {string} message */
function fail(message) {
  element("status").textContent = message;
  element("mirror").replaceChildren();
  element("cover").hidden = element("retry").hidden = false;
  progress.hidden = true;
  element("retry").focus();
}

/** @returns {string | undefined} what this browser lacks, if anything */
function missingFeature() {
  if (!("WebAssembly" in window)) return "WebAssembly";
  if (!("DecompressionStream" in window)) return "DecompressionStream";
  const gl = document.createElement("canvas").getContext("webgl2");
  if (!gl) return "WebGL 2";
  gl.getExtension("WEBGL_lose_context")?.loseContext();
  return undefined;
}

/**
 * Fetches the program. It is gzipped under a neutral extension and given its
 * type here, so the host need neither compress nor know about WebAssembly.
 * @returns {Promise<Response>}
 */
async function download() {
  const response = await fetch("game.bin");
  if (!response.ok || !response.body) throw new Error(`game.bin: HTTP ${response.status}`);
  const total = Number(response.headers.get("Content-Length"));
  let received = 0;
  const meter = new TransformStream({
    transform(chunk, stream) {
      received += chunk.length;
      if (total) progress.value = received / total;
      stream.enqueue(chunk);
    },
  });
  const program = response.body.pipeThrough(meter).pipeThrough(new DecompressionStream("gzip"));
  return new Response(program, { headers: { "Content-Type": "application/wasm" } });
}

/** Installs the site for offline play, and looks for a new build. Some frames allow no worker, and do without. */
async function keepOffline() {
  try {
    await (await navigator.serviceWorker.register("worker.js", { updateViaCache: "none" })).update();
  } catch (error) {
    console.info("No offline copy was made or updated:", error);
  }
}

async function boot() {
  const missing = missingFeature();
  if (missing) return fail(`This game needs ${missing}, which this browser lacks or has turned off.`);

  const go = new Go();
  const { instance } = await WebAssembly.instantiateStreaming(download(), go.importObject);
  window.tournamentDuel = createBridge(element("mirror"), element("announcer"), () => {
    element("cover").hidden = true;
    // The engine's canvas cancels every key, so it must never get the focus.
    document.querySelector("canvas")?.setAttribute("inert", "");
    keepOffline();
  });
  await go.run(instance);
  fail("The game has stopped because of a fault.");
}

element("unstarted").remove();
element("retry").addEventListener("click", () => location.reload());
boot().catch((error) => fail(`The game could not be loaded. Check your connection and try again. (${error.message})`));
