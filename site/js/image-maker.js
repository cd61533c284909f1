// A worker that starts Python, imports the game and saves the memory image.
import { writeImage } from "./image.js";
import { fetchParts, startInterpreter } from "./interpreter.js";

try {
  const pyodide = await startInterpreter(await fetchParts(), { _makeSnapshot: true });
  pyodide.runPython(`
import asyncio, base64, gc, html, inspect, json  # for PyScript, which itself needs the page
import yut.app.main
gc.collect()
gc.freeze()
`);
  await writeImage(import.meta.url, pyodide.makeMemorySnapshot());
  postMessage(true);
} catch (error) {
  console.warn("No memory image was saved, so the next start will be a plain one.", error);
  postMessage(false);
}
