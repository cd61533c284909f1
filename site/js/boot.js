// Starts the game. PyScript imports this module too, as its interpreter.
import { Idiomorph } from "idiomorph";
import { DownloadError } from "./download.js";
import { dropImage, makeImage, readImage, startFromImage } from "./image.js";
import { fetchEngine, fetchPython, fetchWasm, locate, root, startInterpreter } from "./interpreter.js";
import { showFailure, showProgress, whenPainted, whenParsed, whenReady } from "./loader.js";
import { isCached, keepOffline, takeUpdate } from "./offline.js";
import { runGame } from "./pyscript.js";

const html = document.documentElement;
const imageMaker = locate(BUILD.imageMaker);
// The rest of the bar is for Python to start.
const DOWNLOAD_SHARE = 0.85;

let wasm, interpreter;
export { version } from "pyodide";
export const loadPyodide = () => interpreter;

function progressCounter() {
  let received = 0;
  return (bytes) => showProgress((DOWNLOAD_SHARE * (received += bytes)) / BUILD.size);
}

/** Every part is fetched at once. Pyodide by itself would take them in turn. */
async function startPython() {
  const onBytes = isCached() ? undefined : progressCounter();
  wasm = fetchWasm(onBytes);
  const reading = readImage(imageMaker);
  const [engine, image, python] = await Promise.all([
    fetchEngine(wasm),
    reading,
    reading.then((found) => found || fetchPython(onBytes)),
    whenParsed(),
  ]);
  showProgress(DOWNLOAD_SHARE);
  if (!image) return startInterpreter(engine, python);
  html.dataset.image = "used";
  return startFromImage(engine, image);
}

const isTooNew = (error) =>
  error instanceof WebAssembly.CompileError || error instanceof SyntaxError;

async function fail(error) {
  console.error(error);
  await whenParsed();
  if (error instanceof DownloadError) showFailure("download", error.message);
  else if (html.dataset.image && (await dropImage())) location.reload();
  else if (isTooNew(error)) showFailure("browser", error.message);
  else showFailure("crash", `${error.message ?? error}`);
}

async function boot() {
  window.Idiomorph = Idiomorph;
  window.yutFiles = BUILD.lateFiles;
  const ready = whenReady();
  // On a first visit the line is left to the first screen until that is up.
  await (isCached() ? takeUpdate(root) : whenPainted());
  interpreter = startPython();
  await Promise.all([interpreter, whenParsed().then(() => runGame(import.meta.url))]);
  await ready;
}

async function prepareNextVisit() {
  await keepOffline(root);
  html.dataset.image ??= (await makeImage(imageMaker, await wasm)) ? "saved" : "failed";
}

if (window.WebAssembly && window.DecompressionStream) boot().then(prepareNextVisit, fail);
else showFailure("browser");
