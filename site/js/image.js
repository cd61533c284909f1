// The memory image: Python with the game already imported, kept on the device for a quick start.
import { findImage, holdImageOpen } from "./image-store.js";
import { startInterpreter } from "./interpreter.js";

// Most of the heap is as the WebAssembly laid it out: constants, the stack, and room to grow.
// Such blocks are left out.
const BLOCK = 32 * 1024;
const LONGEST_RUN = 32 * BLOCK;
const CONSTANTS_END = 4 << 20;

/**
 * An image is filed under the address of the script that made it, a hash that covers Pyodide and
 * every pack. Memory that was laid out with the wasm-GC helpers is no use without them.
 */
export const imageKey = (maker, { wasmGC }) => `${maker}?wasm-gc=${wasmGC}`;

/** The pieces of an interpreter after `prepare`, which returns the files that it may yet read. */
export async function imageOf(engine, files, prepare) {
  let constants;
  function createModule(settings) {
    settings.preRun.unshift(({ HEAPU8 }) => (constants = HEAPU8.slice(0, CONSTANTS_END)));
    return engine.createModule(settings);
  }
  const options = { _makeSnapshot: true };
  const pyodide = await startInterpreter({ ...engine, createModule }, files, options);
  const unread = prepare(pyodide);
  const heap = pyodide._module.HEAPU8;
  const isChanged = (from) =>
    heap.subarray(from, from + BLOCK).some((byte, n) => byte !== (constants[from + n] ?? 0));
  const runs = new Map();
  for (let start = 0, end = BLOCK; end <= heap.length; end += BLOCK) {
    const wanted = end === heap.length || isChanged(end - BLOCK);
    if (wanted) runs.set(start, heap.subarray(start, end));
    if (!wanted || end - start === LONGEST_RUN) start = end;
  }
  // A snapshot is a header and a copy of this view. With it empty, the tab is spared 31 MB.
  pyodide._module.HEAP8 = new Int8Array(0);
  return new Map([["", pyodide.makeMemorySnapshot()], ...unread, ...runs]);
}

export async function startFromImage(engine, pieces) {
  // Whatever stays is copied, so that the rest of the image can be freed.
  const isFile = ([name]) => name && typeof name === "string";
  const files = new Map([...pieces].filter(isFile).map(([name, bytes]) => [name, bytes.slice()]));
  const runs = [...pieces].filter(([name]) => typeof name === "number");
  const header = pieces.get("").slice();
  pieces.clear();
  const [lastStart, lastRun] = runs.at(-1);
  const heapSize = lastStart + lastRun.length;
  // Pyodide is given a snapshot with no heap, and the runs go straight into place.
  async function createModule(settings) {
    const module = await engine.createModule(settings);
    if (module.HEAPU8.length < heapSize) module.growMemory(heapSize);
    for (const [start, run] of runs.splice(0)) module.HEAPU8.set(run, start);
    return module;
  }
  const options = { _loadSnapshot: header };
  const pyodide = await startInterpreter({ ...engine, createModule }, files, options);
  // Every visit would otherwise get the same random numbers.
  pyodide.pyimport("random").seed();
  return pyodide;
}

/** Resolves to whether an image is now stored. An interpreter that makes one cannot use the DOM. */
export async function makeImage(maker, { wasm, wasmGC }) {
  await holdImageOpen();
  const worker = new Worker(maker, { type: "module" });
  worker.postMessage({ wasm: await wasm, wasmGC, language: document.documentElement.lang });
  const made = await new Promise((resolve) => {
    worker.onmessage = ({ data }) => resolve(data);
    worker.onerror = () => resolve(false);
  });
  worker.terminate();
  return made && Boolean(await findImage(imageKey(maker, { wasmGC })));
}
