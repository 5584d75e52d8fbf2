import js from "@eslint/js";
import globals from "globals";

const workers = ["solver/page/static/engine/**", "pipeline/ship/offline/offline.js"];

export default [
  { ignores: [".*/", "build/", "dist/", "dvc_plots/", "releases/"] },
  js.configs.recommended,
  { rules: { eqeqeq: "error", "no-var": "error", "prefer-const": "error", "no-unused-vars": ["error", { ignoreRestSiblings: true }] } },
  { files: ["solver/page/**", "pipeline/ship/**"], ignores: workers, languageOptions: { globals: globals.browser } },
  { files: workers, languageOptions: { globals: { ...globals.worker, ...globals.serviceworker } } },
  { files: ["tests/**"], languageOptions: { globals: globals.node } },
];
