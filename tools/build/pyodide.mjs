// Runs Python under Pyodide in Node. The job arrives as JSON on standard input.
import { readFileSync } from "node:fs";
import { loadPyodide } from "pyodide";

const { code, engine, mounts, stdlib } = JSON.parse(readFileSync(0, "utf8"));
// Node would print the failing line, and all of Pyodide is one line.
process.on("uncaughtException", (error) => {
  console.error(error.message);
  process.exit(1);
});
const pyodide = await loadPyodide({
  indexURL: engine ?? undefined,
  lockFileContents: readFileSync("node_modules/pyodide/pyodide-lock.json", "utf8"),
  stdLibURL: stdlib ?? undefined,
  env: {
    PYTHONPATH: "/checkout",
    PYTHONDONTWRITEBYTECODE: "1",
    PYTHONHASHSEED: "0",
    PYTHONNODEBUGRANGES: "1", // Bytecode keeps its lines, but columns would be a fifth of it.
  },
});
for (const [inside, root] of Object.entries(mounts)) {
  pyodide.FS.mkdirTree(inside);
  pyodide.FS.mount(pyodide.FS.filesystems.NODEFS, { root }, inside);
}
pyodide.runPython("import sys; sys.path_importer_cache.pop('/checkout', None)");
await pyodide.runPythonAsync(code);
