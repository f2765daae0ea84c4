// A service worker that serves one whole build from its cache.

importScripts("build.js");

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
/** Other copies of the game may share the origin, each in a folder of its own. */
const FAMILY = `tournament-duel ${worker.registration.scope} `;
const CACHE = FAMILY + BUILD.name;

/** Fails unless every file is this build's, so a deploy that is half uploaded is never kept. */
async function install() {
  // Hosts add to the page, so it cannot have a hash. It names its build instead.
  const page = await (await fetch("index.html", { cache: "no-cache" })).text();
  if (!page.includes(BUILD.name)) throw new Error("index.html belongs to another build");
  const cache = await caches.open(CACHE);
  await cache.addAll(Object.entries(BUILD.files).map(([file, integrity]) => new Request(file, { cache: "no-cache", integrity })));
  for (const path of ["./", "index.html"]) {
    await cache.put(path, new Response(page, { headers: { "Content-Type": "text/html; charset=utf-8" } }));
  }
}

async function dropOtherBuilds() {
  for (const name of await caches.keys()) if (name.startsWith(FAMILY) && name !== CACHE) await caches.delete(name);
}

/** @param {Request} request */
async function answer(request) {
  return (await caches.match(request, { cacheName: CACHE, ignoreSearch: true, ignoreVary: true })) ?? fetch(request);
}

worker.addEventListener("install", (event) => event.waitUntil(install()));
worker.addEventListener("activate", (event) => event.waitUntil(dropOtherBuilds()));
worker.addEventListener("message", () => worker.skipWaiting());
worker.addEventListener("fetch", (event) => event.respondWith(answer(event.request)));
