// Start Pyodide with our standard library and with `yut` installed, in the page or in a worker.
import { loadPyodide } from "pyodide";
import { unpack } from "./archive.js";
import { download, importModule } from "./download.js";

/** The site's root. Every bundled script is one folder below it. */
export const root = new URL("..", import.meta.url);
export const locate = (address) => new URL(address, root);

export const fetchWasm = (onBytes) => download(locate(BUILD.wasm), compile, onBytes);

export async function fetchEngine(compiling) {
  const [wasm, { default: createModule }] = await Promise.all([
    compiling,
    importModule(locate(`${BUILD.pyodide}pyodide.asm.mjs`)),
  ]);
  return { wasm, createModule };
}

export async function fetchPython(onBytes) {
  const [stdlib, bundle] = await Promise.all(
    [BUILD.stdlib, BUILD.bundle].map((address) => download(locate(address), gunzip, onBytes)),
  );
  return { stdlib, files: unpack(bundle) };
}

async function compile(response) {
  // Streaming is quicker, but needs a type that not every host sends.
  return response.headers.get("Content-Type") === "application/wasm"
    ? WebAssembly.compileStreaming(response)
    : WebAssembly.compile(await response.arrayBuffer());
}

async function gunzip({ body }) {
  const plain = new Response(body.pipeThrough(new DecompressionStream("gzip")));
  return new Uint8Array(await plain.arrayBuffer());
}

/** Emscripten readies thousands of symbols for C extensions. We load none, and spare it that. */
async function instantiate(wasm, imports) {
  // It would compile a small module to link each OpenGL function.
  for (const { module, name } of WebAssembly.Module.imports(wasm)) {
    if (module === "GOT.func" && name.startsWith("emscripten_gl")) imports[module][name].value = 0;
  }
  // And it would enter each export in a table, so it sees only those that it uses.
  const { exports } = await WebAssembly.instantiate(wasm, imports);
  const kept = BUILD.used.map((name) => [name, exports[name]]);
  return { instance: { exports: Object.fromEntries(kept) }, module: wasm };
}

function install(FS, files) {
  const folders = new Set([...files.keys()].map((path) => path.slice(0, path.lastIndexOf("/"))));
  for (const folder of folders) FS.mkdirTree(folder);
  for (const [path, bytes] of files) FS.writeFile(path, bytes);
}

export async function startInterpreter({ wasm, createModule }, { stdlib, files }, options) {
  // Pyodide has no option for parts already in hand, and hangs if its WebAssembly fails to
  // start. So while it loads, the two calls by which it would get them are answered from here.
  const { fetch } = globalThis;
  const { instantiateStreaming } = WebAssembly;
  const inHand = new Map([
    [locate(BUILD.wasm).href, null],
    [locate(BUILD.stdlib).href, stdlib],
  ]);
  globalThis.fetch = async (url, ...rest) =>
    inHand.has(`${url}`) ? new Response(inHand.get(`${url}`)) : fetch(url, ...rest);
  const failure = new Promise((resolve, reject) => {
    WebAssembly.instantiateStreaming = (response, imports) =>
      instantiate(wasm, imports).catch(reject);
  });
  try {
    const loading = loadPyodide({
      indexURL: locate(BUILD.pyodide).href,
      stdLibURL: locate(BUILD.stdlib).href,
      lockFileContents: BUILD.lock,
      createPyodideModule: createModule,
      ...options,
    });
    const pyodide = await Promise.race([loading, failure]);
    install(pyodide.FS, files);
    // Python sees new files by their folder's time, and a stopped or coarse clock hides them.
    pyodide.pyimport("sys").path_importer_cache.clear();
    return pyodide;
  } finally {
    globalThis.fetch = fetch;
    WebAssembly.instantiateStreaming = instantiateStreaming;
  }
}
