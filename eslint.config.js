import js from "@eslint/js";
import globals from "globals";

export default [
  { ignores: ["web/wasm_exec.js", "web/build.js", "dist/"] },
  js.configs.recommended,
  { languageOptions: { globals: { ...globals.browser, Go: "readonly" } } },
  { files: ["web/worker.js"], languageOptions: { globals: { ...globals.serviceworker, BUILD: "readonly" } } },
  { files: ["internal/e2e/testdata/firefox-user.js"], languageOptions: { globals: { user_pref: "readonly" } } },
];
