// Keeps one whole build in a cache and serves from it. plugin.ts defines `build` above this line.
// A new build waits until the old one's tabs are closed, so no page mixes the files of two.

// Several copies of the site may share an origin, and so its caches.
const prefix = `tercet ${self.registration.scope} `;
const cacheName = prefix + build.hash;

// Some hosts redirect index.html to its folder, and a redirected response cannot answer a visit.
function addressOf(file) {
  const { origin, pathname } = new URL(file, self.registration.scope);
  return origin + pathname.replace(/\/index\.html$/, "/");
}

async function fillCache() {
  const cache = await caches.open(cacheName);
  await cache.addAll(
    build.files.map((file) => new Request(addressOf(file), { cache: "no-cache" })),
  );
}

async function replaceOlderBuilds() {
  const older = (await caches.keys()).filter(
    (name) => name.startsWith(prefix) && name !== cacheName,
  );
  await Promise.all(older.map((name) => caches.delete(name)));
  await self.clients.claim();
}

async function answer(request) {
  const kept = await caches.match(addressOf(request.url), { cacheName, ignoreVary: true });
  return kept ?? fetch(request);
}

self.addEventListener("install", (event) => event.waitUntil(fillCache()));
self.addEventListener("activate", (event) => event.waitUntil(replaceOlderBuilds()));
self.addEventListener("fetch", (event) => {
  if (event.request.method === "GET") event.respondWith(answer(event.request));
});
