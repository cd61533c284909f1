// Starts the game. PyScript imports this module too, as its interpreter.
import { Idiomorph } from "idiomorph";
import { DownloadError } from "./download.js";
import { dropImage, makeImage, readImage } from "./image.js";
import { fetchParts, locate, root, startInterpreter } from "./interpreter.js";
import { showFailure, showProgress, whenReady } from "./loader.js";
import { isCached, keepOffline, takeUpdate } from "./offline.js";
import { runGame } from "./pyscript.js";

const html = document.documentElement;
const imageMaker = locate(BUILD.imageMaker);
// The rest of the bar is for Python to start.
const DOWNLOAD_SHARE = 0.85;

let interpreter;
export { version } from "pyodide";
export const loadPyodide = () => interpreter;

function progressCounter() {
  if (isCached()) return undefined; // Nothing comes over the network.
  let received = 0;
  return (bytes) => showProgress((DOWNLOAD_SHARE * (received += bytes)) / BUILD.size);
}

async function startPython(image) {
  const [parts, memory] = await Promise.all([fetchParts(progressCounter()), image]);
  showProgress(DOWNLOAD_SHARE);
  if (memory) html.dataset.image = "used";
  const pyodide = await startInterpreter(parts, { _loadSnapshot: memory });
  // An image would otherwise give every visit the same random numbers.
  if (memory) pyodide.pyimport("random").seed();
  showProgress(1);
  return pyodide;
}

async function fail(error) {
  console.error(error);
  if (error instanceof DownloadError) showFailure("download", error.message);
  else if (html.dataset.image && (await dropImage())) location.reload();
  else if (error instanceof WebAssembly.CompileError) showFailure("browser", error.message);
  else showFailure("crash", `${error.message ?? error}`);
}

async function boot() {
  window.Idiomorph = Idiomorph;
  window.yutFiles = BUILD.lateFiles;
  const ready = whenReady();
  await takeUpdate(root);
  interpreter = startPython(readImage(imageMaker));
  await Promise.all([interpreter, runGame(import.meta.url)]);
  await ready;
}

async function prepareNextVisit() {
  await keepOffline(root);
  html.dataset.image ??= (await makeImage(imageMaker)) ? "saved" : "failed";
}

if (window.WebAssembly && window.DecompressionStream) boot().then(prepareNextVisit, fail);
else showFailure("browser");
