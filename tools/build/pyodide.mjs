// Runs Python under Pyodide in Node. The job arrives as JSON on standard input.
import { readFileSync } from "node:fs";
import { loadPyodide } from "pyodide";

const { code, mounts, stdlib } = JSON.parse(readFileSync(0, "utf8"));
const pyodide = await loadPyodide({
  stdLibURL: stdlib ?? undefined,
  env: { PYTHONHASHSEED: "0", PYTHONDONTWRITEBYTECODE: "1", PYTHONPATH: "/checkout" },
});
for (const [inside, root] of Object.entries(mounts)) {
  pyodide.FS.mkdirTree(inside);
  pyodide.FS.mount(pyodide.FS.filesystems.NODEFS, { root }, inside);
}
try {
  pyodide.runPython("import sys; sys.path_importer_cache.pop('/checkout', None)");
  await pyodide.runPythonAsync(code);
} catch (error) {
  console.error(error.message);
  process.exitCode = 1;
}
