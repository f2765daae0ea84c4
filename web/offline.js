// The page's side of worker.js. Where a browser allows no worker, as in a
// sandboxed frame, the game plays all the same and only needs the network.

/** Installs the site for offline play, and looks for a new build. */
export async function keepOffline() {
  try {
    await (await navigator.serviceWorker.register("worker.js", { updateViaCache: "none" })).update();
  } catch (error) {
    console.info("No offline copy was made or updated:", error);
  }
}

/**
 * Reloads into a build that has arrived whole since the last visit. This runs
 * only before the game starts, so it never interrupts a match.
 */
export async function switchToNewBuild() {
  let waiting;
  try {
    waiting = navigator.serviceWorker.controller && (await navigator.serviceWorker.getRegistration())?.waiting;
  } catch {
    return;
  }
  if (!waiting || location.hash.startsWith("#resume")) return;
  navigator.serviceWorker.addEventListener("controllerchange", () => location.reload());
  waiting.postMessage("take over");
  await new Promise(() => {}); // the reload ends this page
}
