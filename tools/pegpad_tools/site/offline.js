// The service worker, which keeps the site for use without a connection.
// The build fills in SITE. A file in `core` or `readers` has its content's digest in its name.
/* global SITE */

// Other sites may share this origin's caches.
const CACHE = `pegpad ${registration.scope}`;
// It is in the cache once the visitor has used the readers, so that later versions keep them too.
const READERS_WANTED = 'readers-wanted';
const PATIENCE_MS = 3000;

const addressOf = (name) => new URL(name, registration.scope).href;
const versioned = (name) => `${name}?${SITE.version}`;
const CORE = [...SITE.core, ...SITE.named.map(versioned)];

async function keep(names) {
  const cache = await caches.open(CACHE);
  const keepOne = async (name) => (await cache.match(name)) || cache.add(name);
  await Promise.all(names.map(keepOne));
}

async function install() {
  await keep(CORE);
  if (await kept(READERS_WANTED)) await keep(SITE.readers);
  await skipWaiting();
}

async function dropOlderVersions() {
  const cache = await caches.open(CACHE);
  const wanted = [...CORE, ...SITE.readers, READERS_WANTED].map(addressOf);
  for (const { url } of await cache.keys()) if (!wanted.includes(url)) await cache.delete(url);
  await clients.claim();
}

async function keepReaders() {
  await (await caches.open(CACHE)).put(READERS_WANTED, new Response());
  await keep(SITE.readers);
}

async function kept(name) {
  const response = await caches.match(name, { cacheName: CACHE }).catch(() => undefined);
  // Some hosts redirect index.html, and a page may not be answered with such a response.
  return response?.redirected ? new Response(response.body, response) : response;
}

/** The host's newest, if it answers in time. */
async function newest(request, name) {
  const fresh = fetch(request, { cache: 'no-cache' });
  const late = new Promise((resolve) => setTimeout(resolve, PATIENCE_MS));
  const response = await Promise.race([fresh, late]).catch(() => undefined);
  if (response && response.status < 400) return response;
  return (await kept(versioned(name))) ?? fresh;
}

addEventListener('install', (event) => event.waitUntil(install()));
addEventListener('activate', (event) => event.waitUntil(dropOlderVersions()));
addEventListener('message', (event) => event.waitUntil(keepReaders()));
addEventListener('fetch', (event) => {
  const { request } = event;
  if (!request.url.startsWith(registration.scope)) return;
  const name = request.url.slice(registration.scope.length).split(/[?#]/)[0] || 'index.html';
  if (SITE.named.includes(name)) event.respondWith(newest(request, name));
  else event.respondWith(kept(name).then((response) => response ?? fetch(request)));
});
