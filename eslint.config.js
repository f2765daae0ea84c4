import js from "@eslint/js";
import globals from "globals";

export default [
  { ignores: ["web/wasm_exec.js", "dist/"] },
  js.configs.recommended,
  { languageOptions: { globals: { ...globals.browser, Go: "readonly" } } },
];
