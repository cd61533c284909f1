import js from "@eslint/js";
import globals from "globals";

export default [
  { ignores: ["_site/", ".venv/", ".cache/"] },
  js.configs.recommended,
  { rules: { eqeqeq: "error", "no-var": "error", "prefer-const": "error" } },
  {
    files: ["site/**/*.js", "e2e/**/*.js", "tools/bench/**/*.js"],
    // The build replaces BUILD with the addresses and hashes of what it wrote.
    languageOptions: { globals: { ...globals.browser, BUILD: "readonly" } },
  },
  { files: ["tools/**/*.mjs"], languageOptions: { globals: globals.node } },
];
