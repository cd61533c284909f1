// Takes out of Pyodide's WebAssembly what the game never runs.
import binaryen from "binaryen";
import { slimData } from "./slim-data.mjs";

const { Features, Function: Func } = binaryen;
const SYMBOLS = [binaryen.ExternalFunction, binaryen.ExternalGlobal];
// No more than Pyodide already uses, so that nothing is written in a newer form.
const FEATURES = `MutableGlobals NontrappingFPToInt SignExt BulkMemory BulkMemoryOpt
  ExceptionHandling ReferenceTypes Multivalue CallIndirectOverlong`.split(/\s+/);

/**
 * `keeps` says which exports stay. Each of `stretches` names the first export of some unwanted
 * code, and the first after it: the linker lays functions out module by module.
 */
export function slimWasm(bytes, keeps, stretches) {
  const module = binaryen.readBinary(bytes);
  module.setFeatures(FEATURES.reduce((all, name) => all | Features[name], 0));
  const exports = new Map(
    Array.from({ length: module.getNumExports() }, (_, index) => {
      const { name, kind, value } = binaryen.getExportInfo(module.getExportByIndex(index));
      return [name, { kind, value }];
    }),
  );
  // Binaryen names a function by its place.
  const bounds = stretches.map((names) => names.map((name) => Number(exports.get(name).value)));
  const stretchOf = (func) => bounds.find(([first, end]) => first <= func && func < end);

  const inits = [...exports].filter(([name]) => name.startsWith("PyInit_"));
  const starts = inits.map(([, { value }]) => value);
  forgetPointers(module, stretchOf, starts);
  for (const start of starts.filter(stretchOf)) refuseImport(module, start, exports);
  for (const [name, { kind }] of exports) {
    if (SYMBOLS.includes(kind) && !keeps(name)) module.removeExport(name);
  }
  module.runPasses(["remove-unused-module-elements"]);
  slimData(module);
  if (!module.validate()) throw new Error("The slimmed WebAssembly is not valid.");
  return module.emitBinary();
}

/**
 * Empty the table's slots for unwanted functions. Identical functions were merged, so wanted code
 * may point into a stretch. Such a function has a second slot, or a slot among strangers.
 */
function forgetPointers(module, stretchOf, starts) {
  const { name, table, offset, data } = binaryen.getElementSegmentInfo(
    module.getElementSegmentByIndex(0),
  );
  const isUnwanted = (func, slot) =>
    stretchOf(func) &&
    !starts.includes(func) &&
    data.indexOf(func) === data.lastIndexOf(func) &&
    [data[slot - 1], data[slot + 1]].some((next) => stretchOf(next) === stretchOf(func));
  module.addFunction("gone", binaryen.none, binaryen.none, [], module.unreachable());
  const kept = data.map((func, slot) => (isUnwanted(func, slot) ? "gone" : func));
  module.removeElementSegment(name);
  module.addActiveElementSegment(table, name, kept, offset);
}

/** Importing the module raises ImportError, as in a Python that was built without it. */
function refuseImport(module, init, exports) {
  const { i32 } = module;
  const [type, setError] = ["PyExc_ImportError", "PyErr_SetNone"].map((name) => exports.get(name));
  const address = module.global.get(type.value, binaryen.i32);
  const raise = module.call(setError.value, [i32.load(0, 4, address)], binaryen.none);
  Func.setBody(module.getFunction(init), module.block(null, [raise, i32.const(0)], binaryen.i32));
}
