// The memory image: Python with `yut` already imported, kept on the device for a quick start.
//
// It is filed under the address of the script that made it. That address is a hash that covers
// Pyodide, the standard library and `yut`, so no other build can pick the image up.
import { pack, unpack } from "./archive.js";
import { root, startInterpreter } from "./interpreter.js";

const CACHE = `yutnori:image:${root.pathname}`;
// More than half of the heap is blocks of zeros: the stack, and room to grow. They are left out.
const BLOCK = 32 * 1024;

/** Keep an interpreter, which is spent afterwards, with the files that it may yet read. */
export async function writeImage(maker, pyodide, { stdlib, files }) {
  const heap = pyodide._module.HEAPU8;
  const blocks = new Map();
  for (let start = 0; start < heap.length; start += BLOCK) {
    const block = heap.subarray(start, start + BLOCK);
    if (start + BLOCK >= heap.length || block.some(Boolean)) blocks.set(start, block);
  }
  // A snapshot is a header and a copy of this view. With it empty, the tab is spared 31 MB.
  pyodide._module.HEAP8 = new Int8Array(0);
  const header = pyodide.makeMemorySnapshot();
  const image = pack(new Map([["header", header], ["stdlib", stdlib], ...files, ...blocks]));
  await dropImage();
  await (await caches.open(CACHE)).put(maker, new Response(image));
}

export async function readImage(maker) {
  try {
    const response = await caches.match(maker, { cacheName: CACHE });
    return response && unpack(new Uint8Array(await response.arrayBuffer()));
  } catch {
    return undefined; // Storage is denied, or this is not a secure origin.
  }
}

export const dropImage = () => caches.delete(CACHE);

export async function startFromImage(engine, image) {
  const files = new Map([...image].filter(([name]) => name[0] === "/"));
  const blocks = [...image].filter(([name]) => typeof name === "number");
  const [lastStart, lastBlock] = blocks.at(-1);
  const heapSize = lastStart + lastBlock.length;
  // Pyodide is given a snapshot with no heap, and the blocks go straight into place.
  async function createModule(settings) {
    const module = await engine.createModule(Object.assign(settings, { INITIAL_MEMORY: heapSize }));
    for (const [start, block] of blocks.splice(0)) module.HEAPU8.set(block, start);
    return module;
  }
  const pyodide = await startInterpreter(
    { ...engine, createModule },
    { stdlib: image.get("stdlib"), files },
    { _loadSnapshot: image.get("header").slice() },
  );
  // Every visit would otherwise get the same random numbers.
  pyodide.pyimport("random").seed();
  return pyodide;
}

/** Resolves to whether an image was saved. An interpreter that makes one cannot use the DOM. */
export async function makeImage(maker, wasm) {
  const worker = new Worker(maker, { type: "module" });
  worker.postMessage(wasm);
  const saved = await new Promise((resolve) => {
    worker.onmessage = ({ data }) => resolve(data);
    worker.onerror = () => resolve(false);
  });
  worker.terminate();
  return saved;
}
