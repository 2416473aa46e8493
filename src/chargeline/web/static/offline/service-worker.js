// Keeps every file of one build, so that the site opens with the network off.
// `chargeline site` puts `self.release` above this: the build's version and its files.

/** @type {any} */
const scope = self;
// Other sites on this host share its caches, so ours carry our address.
const family = `chargeline ${scope.registration.scope} `;
const cacheName = family + scope.release.version;

async function keepEverything() {
  const cache = await caches.open(cacheName);
  /** @type {string[]} */
  const files = scope.release.files;
  // The page is kept as its folder: some hosts redirect index.html, and a redirect cannot be kept.
  const paths = files.map((file) => (file === "index.html" ? "./" : file));
  await cache.addAll(paths.map((path) => new Request(path, { cache: "no-cache" })));
}

// A new build waits until the old one's pages are closed, so that no page mixes the two.
async function dropOlderBuilds() {
  for (const name of await caches.keys()) {
    if (name.startsWith(family) && name !== cacheName) await caches.delete(name);
  }
  await scope.clients.claim();
}

/** @param {Request} request */
async function fromCache(request) {
  // The query is cut off here, since `ignoreSearch` has Chromium read through the whole cache.
  const url = request.url.replace(/[?#].*/, "").replace(/\/index\.html$/, "/");
  return (await caches.match(url, { cacheName, ignoreVary: true })) ?? fetch(request);
}

/** @param {any} event */
scope.oninstall = (event) => event.waitUntil(keepEverything());
/** @param {any} event */
scope.onactivate = (event) => event.waitUntil(dropOlderBuilds());
/** @param {any} event */
scope.onfetch = (event) => event.respondWith(fromCache(event.request));
