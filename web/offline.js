// The page's side of worker.js. Where a browser allows no worker, as in a
// sandboxed frame, the game plays all the same and only needs the network.

const reload = () => location.reload();

/** Once the game has started, installs the site for offline play and looks for a new build. */
export async function keepOffline() {
  try {
    navigator.serviceWorker.removeEventListener("controllerchange", reload);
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
    // Another tab may make the switch too, while this one is still loading.
    navigator.serviceWorker.addEventListener("controllerchange", reload);
    waiting = navigator.serviceWorker.controller && (await navigator.serviceWorker.getRegistration())?.waiting;
  } catch {
    return;
  }
  if (!waiting || location.hash.startsWith("#resume")) return;
  waiting.postMessage("take over");
  await new Promise(() => {}); // the reload ends this page
}
