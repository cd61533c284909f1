// Where the memory image is kept. Damaged memory can hang Python where nothing could report it,
// so an image is used only if it has its fingerprint and its last start reached ready.
import { pack, unpack } from "./archive.js";
import { locate, root } from "./download.js";

const cacheName = `yutnori:image:${root.pathname}`;
// Present from when an image is taken up until the game is ready.
const ON_TRIAL = locate("on-trial");

/** FNV-1a by words, with a turn. `crypto.subtle` would copy all 16 MB first, and take longer. */
function fingerprint(pieces) {
  let sum = 0;
  for (const bytes of [new TextEncoder().encode([...pieces.keys()]), ...pieces.values()]) {
    sum = mix(sum ^ bytes.length, bytes);
  }
  return `${sum}`;
}

function mix(sum, bytes) {
  const words = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
  const whole = bytes.length & ~3;
  for (let at = 0; at < whole; at += 4) {
    sum = Math.imul(((sum << 5) | (sum >>> 27)) ^ words.getInt32(at, true), 0x01000193);
  }
  return bytes.subarray(whole).reduce((sum, byte) => Math.imul(sum ^ byte, 0x01000193), sum);
}

/** In a private window WebKit empties a cache as soon as nothing holds it open. */
export async function holdImageOpen() {
  try {
    self.heldOpen = await caches.open(cacheName);
  } catch {
    // Storage is denied, which writing the image will report.
  }
}

export async function writeImage(key, pieces) {
  const headers = { Fingerprint: fingerprint(pieces) };
  const cache = await caches.open(cacheName);
  // The cache is emptied and not deleted, since the service worker holds it open.
  await Promise.all((await cache.keys()).map((old) => cache.delete(old)));
  await cache.put(key, new Response(pack(pieces), { headers }));
}

/** The stored image, unread. Nothing, too, if storage is denied or the origin is not secure. */
export async function findImage(key) {
  try {
    return await caches.match(key, { cacheName });
  } catch {
    return undefined;
  }
}

/** Resolves to the cache, unless the image has been on trial since an earlier start. */
async function putOnTrial() {
  const cache = await caches.open(cacheName);
  if (await cache.match(ON_TRIAL)) return undefined;
  await cache.put(ON_TRIAL, new Response());
  return cache;
}

/** The pieces of a sound image, with `passed` to call once the game is ready. Or nothing. */
export async function takeImage(found) {
  try {
    // By way of a blob, whose size is known, the bytes are copied once.
    const reading = found.blob().then((blob) => blob.arrayBuffer());
    const [cache, bytes] = await Promise.all([putOnTrial(), reading]);
    const pieces = unpack(new Uint8Array(bytes));
    if (!cache || fingerprint(pieces) !== found.headers.get("Fingerprint")) return undefined;
    return { pieces, passed: () => cache.delete(ON_TRIAL) };
  } catch {
    return undefined;
  }
}
