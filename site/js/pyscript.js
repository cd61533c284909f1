// Hand the interpreter to PyScript, and have it run the game.

const MAIN = "from yut.browser.main import start\nstart()";

/**
 * PyScript looks in IndexedDB for cached packages, and never starts where storage is denied.
 * We have no packages, so it is shown an empty database. Returns the way to undo that.
 */
function hideIndexedDB() {
  const real = Object.getOwnPropertyDescriptor(window, "indexedDB") ?? { value: undefined };
  const succeed = (result) => {
    const request = {};
    queueMicrotask(() => request.onsuccess({ target: { result } }));
    return request;
  };
  const store = { getAllKeys: () => succeed([]) };
  const database = { transaction: () => ({ objectStore: () => store }), close() {} };
  const value = { open: () => succeed(database) };
  Object.defineProperty(window, "indexedDB", { configurable: true, value });
  return () => Object.defineProperty(window, "indexedDB", real);
}

/** PyScript's first script writes out its Python package, which we ship ready to be imported. */
function skipInstaller(pyodide, installer) {
  const { runPython } = pyodide;
  pyodide.runPython = (code, options) => {
    pyodide.runPython = runPython;
    return runPython(code.replace(installer.trim(), "").trim(), options);
  };
}

/** Then `done` resolves once the game's `start()` has returned, or rejects with what it raised. */
async function startPyScript(root) {
  const interpreter = new URL(BUILD.interpreter, root).href;
  const script = Object.assign(document.createElement("script"), { type: "py", text: MAIN });
  const plugins = BUILD.plugins.map((name) => `!${name}`);
  script.setAttribute("config", JSON.stringify({ interpreter, plugins }));
  script.setAttribute("target", "live");
  script.setAttribute("async", "false"); // Nothing is awaited, and this way is shorter.
  // MicroPython's side of PyScript would fetch the plugins, though nothing here uses it.
  const unused = document.createElement("mpy-config");
  unused.textContent = JSON.stringify({ plugins });
  document.head.append(script, unused);

  const showIndexedDB = hideIndexedDB();
  const { hooks, stdlib } = await import("@pyscript/core/js");
  const done = new Promise((resolve, reject) => {
    script.addEventListener("py:done", resolve);
    hooks.main.onReady.add(({ io, interpreter }) => {
      showIndexedDB();
      skipInstaller(interpreter, stdlib);
      io.stderr = (problem) => {
        console.error(problem.message ?? problem);
        if (problem instanceof Error) reject(problem);
      };
    });
  });
  return { done };
}

window.yutPyScript = startPyScript;
