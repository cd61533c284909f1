// PyScript imports this module in place of Pyodide's, and so gets the interpreter that boot.js starts.
export const { version, loadPyodide } = window.yutInterpreter;
