// Where there is no service worker, as inside apps on iOS, the page keeps the large files itself.
import { FILES, locate } from "./download.js";
import { isCached } from "./offline.js";

/** Store all that `download` and the game read, and drop what earlier builds stored. */
export async function keepFiles() {
  if (isCached()) return;
  const wanted = new Map(BUILD.kept.map(([address, hash]) => [locate(address).href, hash]));
  try {
    const cache = await caches.open(FILES);
    for (const { url } of await cache.keys()) {
      if (!wanted.delete(url)) await cache.delete(url);
    }
    const requests = [...wanted].map(([url, integrity]) => new Request(url, { integrity }));
    await Promise.allSettled(requests.map((request) => cache.add(request)));
  } catch {
    // Storage is denied or full. The next visit downloads them again.
  }
}
