// Keeps one whole build on the device. BUILD lists every file with its hash, so a version
// installs only if all of it arrives, and the one before stays in use until then.
import { clientsClaim } from "workbox-core";
import { PrecacheController, PrecacheRoute } from "workbox-precaching";
import { registerRoute, setCatchHandler } from "workbox-routing";

const { scope } = self.registration;
const { pathname } = new URL(scope);
const [files, image] = ["files", "image"].map((kind) => `yutnori:${kind}:${pathname}`);
// In a private window WebKit empties a cache as soon as nothing holds it open.
self.heldOpen = Promise.allSettled([files, image].map((name) => caches.open(name)));
// The page asks the HTTP cache through here, since a miss would be an error in its own console.
registerRoute(
  ({ request }) => request.cache === "only-if-cached" && request.url.endsWith(".wasm"),
  ({ request }) => fetch(request).catch(() => new Response()),
);
const precache = new PrecacheController({ cacheName: files });
precache.precache(BUILD);
// Chat apps add their own parameters to a shared link.
registerRoute(new PrecacheRoute(precache, { ignoreURLParametersMatching: [/./] }));
// The cache was emptied, and the host has moved on to another build.
setCatchHandler(({ request }) => fetch(request));
clientsClaim();

const ANSWERS = {
  /** Replace the old version now, unless another tab may still need its files. */
  async "take-over"() {
    const tabs = await self.clients.matchAll({ type: "window", includeUncontrolled: true });
    const alone = tabs.filter(({ url }) => url.startsWith(scope)).length <= 1;
    if (alone) self.skipWaiting();
    return alone;
  },

  /** A link needs the new version. Another tab that then misses a file of its own follows. */
  "take-over-now": () => self.skipWaiting(),

  /** Any site on this origin can empty our cache, so look, and fetch what is missing. */
  async "is-complete"(event) {
    for (const url of precache.getCachedURLs()) {
      if (await precache.matchPrecache(url)) continue;
      const [response, stored] = precache.strategy.handleAll({
        event,
        request: new Request(url),
        params: {
          cacheKey: precache.getCacheKeyForURL(url),
          integrity: precache.getIntegrityForCacheKey(precache.getCacheKeyForURL(url)),
        },
      });
      await Promise.allSettled([response, stored]);
      if (!(await precache.matchPrecache(url))) return false;
    }
    return true;
  },
};

self.addEventListener("message", (event) => {
  const answering = ANSWERS[event.data]?.(event);
  event.waitUntil(answering?.then((answer) => event.ports[0]?.postMessage(answer)));
});
