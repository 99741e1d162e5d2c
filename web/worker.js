// The service worker: one cache holds one whole release. The build fills in the two constants.

const RELEASE = "{{release}}";
const FILES = "{{files}}".split(" ");

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
// Copies of the game in other folders of the site share the caches.
const prefix = `blocksnake ${worker.registration.scope} `;

async function install() {
  const page = await fetch("./", { cache: "reload" });
  if (!(await page.clone().text()).includes(RELEASE))
    throw new Error("the page is of another release");
  const cache = await caches.open(prefix + RELEASE);
  // Only the copy of the game that the page will ask for.
  const probe = await fetch(`${RELEASE}/game_bg.wasm`, { method: "HEAD" });
  const unwanted = probe.ok && probe.headers.has("Content-Encoding") ? ".packed" : ".wasm";
  await cache.addAll(FILES.filter((file) => !file.endsWith(unwanted)));
  await cache.put("./", page);
}

async function activate() {
  const stale = (await caches.keys()).filter(
    (name) => name.startsWith(prefix) && name !== prefix + RELEASE,
  );
  await Promise.all(stale.map((name) => caches.delete(name)));
  await worker.clients.claim();
}

/** @param {Request} request */
async function answer(request) {
  const address = request.url.replace(/[?#].*/, "").replace(/\/index\.html$/, "/");
  return (
    (await caches.match(address, { cacheName: prefix + RELEASE, ignoreVary: true })) ??
    fetch(request)
  );
}

worker.addEventListener("install", (event) => event.waitUntil(install()));
worker.addEventListener("activate", (event) => event.waitUntil(activate()));
worker.addEventListener("fetch", (event) => event.respondWith(answer(event.request)));
worker.addEventListener("message", () => worker.skipWaiting());
