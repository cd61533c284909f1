// A worker that starts Python, imports the game and saves the memory image.
import { writeImage } from "./image.js";
import { fetchEngine, fetchPython, startInterpreter } from "./interpreter.js";

const PREPARE = "from yut.browser.image import LIBRARY, prepare; prepare()";

async function save(wasm) {
  const [engine, python] = await Promise.all([fetchEngine(wasm), fetchPython()]);
  const pyodide = await startInterpreter(engine, python, { _makeSnapshot: true });
  for (const imported of pyodide.runPython(PREPARE).split("\n")) python.files.delete(imported);
  python.stdlib = pyodide.FS.readFile(pyodide.globals.get("LIBRARY"));
  await writeImage(import.meta.url, pyodide, python);
}

function giveUp(reason) {
  console.warn("No memory image was saved, so the next start will be a plain one.", reason);
  postMessage(false);
}

// The page sends the WebAssembly that it has already compiled.
self.onmessage = ({ data }) => save(data).then(() => postMessage(true), giveUp);
self.onmessageerror = giveUp;
