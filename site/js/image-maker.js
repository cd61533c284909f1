// A worker that starts Python, imports the game and saves the memory image.
import { locate } from "./download.js";
import { imageKey, imageOf } from "./image.js";
import { writeImage } from "./image-store.js";
import { fetchPacks } from "./packs.js";

const prepare = (language) =>
  `from yut.browser.image import prepare; prepare("${BUILD.preload}".split(), "${language}")`;

async function save({ wasm, wasmGC, language }) {
  const packs = [...BUILD.inImage, ...BUILD.catalogues[language].packs];
  const [, files] = await Promise.all([import(locate(BUILD.glue)), fetchPacks(packs)]);
  const engine = { wasm, wasmGC, createModule: self.yutGlue.default };
  const image = await imageOf(engine, files, (pyodide) => {
    for (const imported of pyodide.runPython(prepare(language)).split("\n")) {
      files.delete(imported.slice(BUILD.library.length + 1));
    }
    return files;
  });
  await writeImage(imageKey(import.meta.url, engine), image);
}

function giveUp(reason) {
  console.warn("No memory image was saved, so the next start will be a plain one.", reason);
  postMessage(false);
}

// The page sends the WebAssembly that it has already compiled.
self.onmessage = ({ data }) => save(data).then(() => postMessage(true), giveUp);
self.onmessageerror = giveUp;
