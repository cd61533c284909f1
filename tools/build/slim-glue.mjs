// Takes out of Pyodide's JavaScript what nothing names. It comes ready to link any C extension,
// with a variable for each of 8,500 exports and libraries for OpenGL and SDL. We load none.
import { parse } from "acorn";

export const wordsOf = (text) => text.match(/[\w$]+/g) ?? [];
const EXPORT = /^(?:\w+=)?Module\["([\w$]+)"\]=(?:[\w$]+;?$|wasmExports\[)/;
const SIGNATURE = /^([\w$]+)\.sig="\w+";?$/;
const INERT = /Function|Literal|Identifier|ObjectExpression|ArrayExpression/;

/** The glue as pieces of text. One with a `name` stays only if something that stays says it. */
function divide(glue) {
  const pieces = [];
  const text = (node) => glue.slice(node.start, node.end);
  const add = (text, name) => pieces.push({ text, name });

  function declare({ id, init }, kind) {
    if (id.name !== "wasmImports") {
      const inert = !init || INERT.test(init.type);
      return add(`${kind} ${glue.slice(id.start, (init ?? id).end)};`, inert ? id.name : undefined);
    }
    add("var wasmImports={");
    for (const entry of init.properties) add(`${text(entry)},`, `import ${text(entry.key)}`);
    add("};");
  }

  function statement(node) {
    if (node.type === "VariableDeclaration") {
      for (const declaration of node.declarations) declare(declaration, node.kind);
    } else if (node.type === "BlockStatement" || node.id?.name === "assignWasmExports") {
      const block = node.id ? node.body : node;
      add(glue.slice(node.start, block.start + 1));
      block.body.forEach(statement);
      add("}");
    } else if (node.type === "FunctionDeclaration") {
      add(text(node), node.id.name);
    } else {
      const name = EXPORT.exec(text(node))?.[1] ?? SIGNATURE.exec(text(node))?.[1];
      add(`${text(node)};`, name);
    }
  }

  const { body } = parse(glue, { ecmaVersion: "latest", sourceType: "module" }).body[0];
  add(glue.slice(0, body.start + 1));
  body.body.forEach(statement);
  add(glue.slice(body.end - 1));
  return pieces;
}

/** `imports` are the WebAssembly's, by name, and `callers` is all other code that uses the glue. */
export function slimGlue(glue, imports, callers) {
  const pieces = divide(glue);
  const named = new Map();
  for (const { name, text } of pieces) named.set(name, `${named.get(name) ?? ""} ${text}`);
  const imported = imports.map((name) => `import ${name}`);
  const said = new Set([undefined, ...imported, ...wordsOf(callers)]);
  for (const name of said) for (const word of wordsOf(named.get(name) ?? "")) said.add(word);
  return pieces.map(({ name, text }) => (said.has(name) ? text : "")).join("");
}
