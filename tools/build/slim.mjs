// Writes Pyodide's slimmed JavaScript, then its WebAssembly. The job is JSON on standard input.
import { readFileSync } from "node:fs";
import { slimGlue, wordsOf } from "./slim-glue.mjs";
import { slimWasm } from "./slim-wasm.mjs";

const { glue, wasm, callers, stretches } = JSON.parse(readFileSync(0, "utf8"));

function glueFor(bytes) {
  const imports = WebAssembly.Module.imports(new WebAssembly.Module(bytes));
  return slimGlue(glue, imports.map(({ name }) => name), callers);
}

const whole = readFileSync(wasm);
const wanted = new Set(["__main_argc_argv", ...wordsOf(glueFor(whole))]);
const slim = slimWasm(whole, (name) => wanted.has(name), stretches);
process.stdout.write(Buffer.concat([Buffer.from(glueFor(slim)), slim]));
