// Start Pyodide with our packs installed, in the page or in a worker.
import { loadPyodide } from "pyodide";
import { download, locate, root } from "./download.js";
import { markErrorsWithoutGC } from "./ios.js";
import { isCached } from "./offline.js";
import { install } from "./packs.js";

// Pyodide looks for its standard library in a zip. Ours is among the packs.
const EMPTY_ZIP = Uint8Array.of(0x50, 0x4b, 5, 6, ...Array(18).fill(0));

/** Chromium keeps compiled code beside its HTTP cache, and none beside Cache Storage. */
export function fetchWasm() {
  const usual = () => download(BUILD.wasm, compile);
  const onlyCached = { cache: "only-if-cached", mode: "same-origin" };
  return isCached() ? fetch(locate(BUILD.wasm), onlyCached).then(compile).catch(usual) : usual();
}

async function compile(response) {
  // Streaming is quicker, but needs a type that not every host sends.
  return response.headers.get("Content-Type") === "application/wasm"
    ? WebAssembly.compileStreaming(response)
    : WebAssembly.compile(await response.arrayBuffer());
}

async function instantiate({ wasm, wasmGC }, imports) {
  if (!wasmGC) markErrorsWithoutGC(imports);
  const module = await wasm;
  return { instance: await WebAssembly.instantiate(module, imports), module };
}

/** `engine` is the `wasm` to come, Emscripten's `createModule`, and whether to use `wasmGC`. */
export async function startInterpreter(engine, files, options) {
  // Pyodide has no option for parts already in hand, and hangs if its WebAssembly fails to
  // start. So while it loads, the two calls by which it would get them are answered from here.
  const { fetch } = globalThis;
  const { instantiateStreaming } = WebAssembly;
  const stdLibURL = locate("stdlib.zip").href;
  const inHand = new Map([
    [locate("pyodide.asm.wasm").href, null],
    [stdLibURL, EMPTY_ZIP],
  ]);
  globalThis.fetch = async (url, ...rest) =>
    inHand.has(`${url}`) ? new Response(inHand.get(`${url}`)) : fetch(url, ...rest);
  const failure = new Promise((resolve, reject) => {
    WebAssembly.instantiateStreaming = (response, imports) =>
      instantiate(engine, imports).catch(reject);
  });
  try {
    const loading = loadPyodide({
      indexURL: root.href,
      stdLibURL,
      lockFileContents: BUILD.lock,
      env: { PYTHONPATH: BUILD.library },
      fsInit: (FS) => install(FS, files),
      createPyodideModule: (settings) =>
        engine.createModule(Object.assign(settings, { wasmGC: engine.wasmGC })),
      ...options,
    });
    return await Promise.race([loading, failure]);
  } finally {
    globalThis.fetch = fetch;
    WebAssembly.instantiateStreaming = instantiateStreaming;
  }
}
