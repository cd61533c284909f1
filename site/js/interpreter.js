// Start Pyodide with our standard library and with `yut` installed, in the page or in a worker.
import { loadPyodide } from "pyodide";
import { download, importModule } from "./download.js";

/** The site's root. Every bundled script is one folder below it. */
export const root = new URL("..", import.meta.url);
export const locate = (address) => new URL(address, root);

/** Begin every download at once. Pyodide by itself would take them in turn. */
export function fetchParts(onBytes) {
  return Promise.all([
    download(locate(BUILD.wasm), compile, onBytes),
    importModule(locate(`${BUILD.pyodide}pyodide.asm.mjs`)),
    download(locate(BUILD.stdlib), gunzip, onBytes),
    download(locate(BUILD.bundle), gunzip, onBytes),
  ]);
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

/** Write out the bundle: a line of JSON with each file's path and size, then the files. */
function unpack(FS, bundle) {
  let start = bundle.indexOf(10) + 1;
  for (const [path, size] of JSON.parse(new TextDecoder().decode(bundle.subarray(0, start)))) {
    FS.mkdirTree(path.slice(0, path.lastIndexOf("/")));
    FS.writeFile(path, bundle.subarray(start, start + size), { canOwn: true });
    start += size;
  }
}

export async function startInterpreter([wasm, engine, stdlib, bundle], options) {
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
      WebAssembly.instantiate(wasm, imports).then(
        (instance) => ({ instance, module: wasm }),
        reject,
      );
  });
  try {
    const loading = loadPyodide({
      indexURL: locate(BUILD.pyodide).href,
      stdLibURL: locate(BUILD.stdlib).href,
      lockFileContents: BUILD.lock,
      createPyodideModule: engine.default,
      ...options,
    });
    const pyodide = await Promise.race([loading, failure]);
    unpack(pyodide.FS, bundle);
    return pyodide;
  } finally {
    globalThis.fetch = fetch;
    WebAssembly.instantiateStreaming = instantiateStreaming;
  }
}
