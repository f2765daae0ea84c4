// A service worker that serves one whole build from a cache.
//
// Each build that arrives gets a cache of its own, and pages move on to the
// newest only when one is opened. That does not wait for a new worker to take
// over, which browsers may put off for minutes, so any version of this script
// must be able to serve any build.

importScripts("build.js");

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
/** Other copies of the game may share the origin, each in a folder of its own. */
const FAMILY = `tournament-duel ${worker.registration.scope} `;
/** The page is stored last, so a cache that has it is complete. */
const PAGE = "./";

/** The program comes packed in two ways, and a cache holds only the one that the page will ask for. */
const [ZLIB, BROTLI] = ["game.bin", "game-brotli.bin"];
const UNUSED = BROTLI in BUILD.files && unpacksBrotli() ? ZLIB : BROTLI;
const FILES = Object.keys(BUILD.files).filter((file) => file !== UNUSED);

function unpacksBrotli() {
  try {
    return Boolean(new DecompressionStream(/** @type {CompressionFormat} */ ("brotli")));
  } catch {
    return false;
  }
}

/** Fails unless every file is this build's, so a deploy that is half uploaded is never kept. */
async function install() {
  // Hosts add to the page, so it cannot have a hash. It names its build instead.
  const page = await (await fetch("index.html", { cache: "no-cache" })).text();
  if (!page.includes(BUILD.name)) throw new Error("index.html belongs to another build");
  const cache = await caches.open(FAMILY + Date.now());
  await cache.addAll(FILES.map((file) => new Request(file, { cache: "no-cache", integrity: BUILD.files[file] })));
  // The kept page offers only what is kept with it, or a browser that learns brotli could not start offline.
  const keptPage = page.replace(UNUSED, "");
  for (const path of ["index.html", PAGE]) {
    await cache.put(path, new Response(keptPage, { headers: { "Content-Type": "text/html; charset=utf-8" } }));
  }
}

/** Makes this build's copy again if the browser has cleared it, which it may do and yet keep the worker. */
async function mend() {
  for (const cacheName of await ownCaches()) {
    const page = await caches.match(PAGE, { cacheName });
    if (!(await page?.text())?.includes(BUILD.name)) continue;
    const files = await Promise.all(FILES.map((file) => caches.match(file, { cacheName, ignoreVary: true })));
    if (files.every(Boolean)) return;
  }
  await install();
}

/** @returns {Promise<string[]>} the names of the caches, oldest first */
async function ownCaches() {
  return (await caches.keys()).filter((name) => name.startsWith(FAMILY));
}

/** @param {Request} request */
async function answer(request) {
  const names = await ownCaches();
  const pages = await Promise.all(names.map((cacheName) => caches.match(PAGE, { cacheName })));
  const complete = names.filter((_, i) => pages[i]);
  let cacheName = complete[0];
  if (!cacheName) return fetch(request);
  // A page that reloads itself in mid-match stays with the build that it had.
  if (request.mode === "navigate" && !request.url.includes("#resume")) {
    cacheName = complete[complete.length - 1];
    await Promise.all(names.slice(0, names.indexOf(cacheName)).map((name) => caches.delete(name)));
  }
  const copy = await caches.match(request, { cacheName, ignoreSearch: true, ignoreVary: true });
  if (!copy) return fetch(request);
  // By the host's own headers, the browser might reuse this file unasked after the build has changed.
  return new Response(copy.body, { headers: { "Content-Type": copy.headers.get("Content-Type") ?? "", "Cache-Control": "no-cache" } });
}

worker.addEventListener("install", (event) => event.waitUntil(install().then(() => void worker.skipWaiting())));
worker.addEventListener("message", (event) => event.waitUntil(mend()));
worker.addEventListener("fetch", (event) => {
  // A relay's answer has no end. Passed through here, it would hold up an update, or be cut when the worker is put to sleep.
  if (event.request.url.startsWith(worker.registration.scope)) event.respondWith(answer(event.request));
});
