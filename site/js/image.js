// The memory image: Python with `yut` already imported, kept on the device for a quick start.
import { root } from "./interpreter.js";

const CACHE = `yutnori:image:${root.pathname}`;

// An image is filed under the address of the script that made it. That address is a hash that
// covers Pyodide, the standard library and `yut`, so no other build can pick the image up.

export async function readImage(maker) {
  try {
    return await (await caches.match(maker, { cacheName: CACHE }))?.arrayBuffer();
  } catch {
    return undefined; // Storage is denied, or this is not a secure origin.
  }
}

export async function writeImage(maker, image) {
  await dropImage();
  await (await caches.open(CACHE)).put(maker, new Response(image));
}

export const dropImage = () => caches.delete(CACHE);

/** Resolves to whether an image was saved. An interpreter that makes one cannot use the DOM. */
export async function makeImage(maker) {
  const worker = new Worker(maker, { type: "module" });
  const saved = await new Promise((resolve) => {
    worker.onmessage = ({ data }) => resolve(data);
    worker.onerror = () => resolve(false);
  });
  worker.terminate();
  return saved;
}
