// Starts the game.
import { Idiomorph } from "idiomorph";
import { version } from "pyodide";
import { DownloadError, line, loadScript, loadStylesheet, locate, root } from "./download.js";
import { imageKey, makeImage, startFromImage } from "./image.js";
import { findImage, takeImage } from "./image-store.js";
import { fetchWasm, startInterpreter } from "./interpreter.js";
import { mayUseWasmGC } from "./ios.js";
import { keepFiles } from "./file-cache.js";
import { linkedRoute } from "./link.js";
import {
  showFailure,
  showProgress,
  whenHidden,
  whenPainted,
  whenParsed,
  whenReady,
} from "./loader.js";
import { isCached, keepOffline, takeUpdate } from "./offline.js";
import { codeLoader, fetchPacks } from "./packs.js";
import { updater } from "./update.js";

const html = document.documentElement;
const imageMaker = locate(BUILD.imageMaker);
const engine = { wasmGC: mayUseWasmGC() };
// The rest of the bar is for Python to start.
const DOWNLOAD_SHARE = 0.85;

let interpreter;
window.yutInterpreter = { version, loadPyodide: () => interpreter };

const FEATURES = new Map(Object.entries(BUILD.features));
const linkedFeature = () => FEATURES.get(linkedRoute().word) ?? FEATURES.get("*");

function countBytes(packs) {
  const size = packs.reduce((sum, number) => sum + BUILD.packSizes[number], BUILD.wasmSize);
  const share = () => DOWNLOAD_SHARE * Math.min(1, line.received / size);
  line.onChange = () => showProgress(share(), line.awaited.size === 0);
}

/** Every part is fetched at once. Pyodide by itself would take them in turn. */
async function gather(found) {
  const catalogue = BUILD.catalogues[html.lang];
  const packs = [...BUILD.needs[BUILD.start], ...BUILD.needs[linkedFeature()], ...catalogue.packs];
  countBytes(packs);
  const taking = Promise.resolve(found && takeImage(found));
  const [, image, files] = await Promise.all([
    line.open.then(() => loadScript(BUILD.glue)),
    taking,
    taking.then((sound) => sound || fetchPacks(packs)),
  ]);
  engine.createModule = self.yutGlue.default;
  if (!image) return { files, packs };
  // An image holds the catalogue that was in use when it was made.
  const held = Object.values(BUILD.catalogues).filter(({ path }) => image.pieces.has(path));
  return { image, packs: [...BUILD.inImage, ...held.flatMap((each) => each.packs)] };
}

async function startPython({ image, files, packs }) {
  if (image) html.dataset.image = "used";
  const starting = image ? startFromImage(engine, image.pieces) : startInterpreter(engine, files);
  const pyodide = await starting;
  window.yutCode = codeLoader(pyodide, packs);
  return pyodide;
}

/** Asked for only when text needs them, they would come a moment after it, and make it jump. */
function readyFonts() {
  if (isCached()) document.fonts.forEach((font) => font.load().catch(() => {}));
}

const isTooNew = (error) =>
  error instanceof WebAssembly.CompileError || error instanceof SyntaxError;

async function fail(error) {
  console.error(error);
  await whenParsed();
  if (error instanceof DownloadError) showFailure("download", error.message);
  else if (html.dataset.image) location.reload();
  else if (isTooNew(error)) showFailure("browser", error.message);
  else showFailure("crash", `${error.message ?? error}`);
}

async function boot() {
  window.Idiomorph = Idiomorph;
  window.yutFiles = BUILD.lateFiles;
  window.yutUpdate = updater(import.meta.url.split("/").pop());
  const ready = whenReady().then(() => performance.mark("ready"));
  const [found] = await Promise.all([findImage(imageKey(imageMaker, engine)), takeUpdate(root)]);
  // On a first visit the line is left to the first screen until that is up.
  line.open = found || isCached() ? Promise.resolve() : whenPainted();
  // It comes last, and Pyodide has work to do before it needs it.
  engine.wasm = fetchWasm();
  const parts = gather(found);
  const styled = line.open.then(() => loadStylesheet(BUILD.stylesheet)).then(readyFonts);
  const pyscript = line.open
    .then(() => Promise.all([loadScript(BUILD.pyscript), whenParsed()]))
    .then(() => window.yutPyScript(root));
  const downloaded = Promise.all([engine.wasm, parts, styled, pyscript]);
  interpreter = parts.then(startPython).then(async (pyodide) => {
    await downloaded;
    // A link may have been tapped meanwhile.
    await window.yutCode.load(linkedFeature());
    // The image may have been made in another language.
    if (html.lang !== "en") await window.yutCode.load(BUILD.catalogues[html.lang].path);
    return pyodide;
  });
  await Promise.all([interpreter, downloaded, pyscript.then(({ done }) => done), ready]);
  line.onChange = undefined;
  (await parts).image?.passed();
}

async function prepareNextVisit() {
  // If this does not arrive, it comes with the next feature.
  window.yutCode.load(BUILD.spare).catch(() => {});
  // The image comes first, since what the service worker uses stays in the tab's memory for a while.
  const making = html.dataset.image ?? makeImage(imageMaker, engine);
  await Promise.race([making, whenHidden()]);
  if (!(await keepOffline(root))) await keepFiles();
  html.dataset.image ??= (await making) ? "saved" : "failed";
}

// Below the floor of the browserslist, the board would be drawn wrongly with no word of why.
const NEEDED_CSS = ["container-type: size", "color: color-mix(in srgb, red, blue)"];
const isFit = window.WebAssembly && NEEDED_CSS.every((rule) => CSS.supports(rule));
if (isFit) boot().then(prepareNextVisit, fail);
else showFailure("browser");
