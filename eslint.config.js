import js from "@eslint/js";
import svelte from "eslint-plugin-svelte";
import { defineConfig, globalIgnores } from "eslint/config";
import globals from "globals";
import ts from "typescript-eslint";

const forbid = (files, message, group, ignores = []) => ({
  files,
  ignores,
  rules: { "no-restricted-imports": ["error", { patterns: [{ group, message }] }] },
});

const ELECTRON_SIDE = ["src/main/window/**", "src/main/entries/{window,engine}.ts"];

export default defineConfig(
  globalIgnores(["out", "dist", ".*/", "demo-results", "test-results", "models"]),
  js.configs.recommended,
  ts.configs.strict,
  svelte.configs.recommended,
  {
    files: ["src/**/*.ts"],
    extends: [ts.configs.recommendedTypeCheckedOnly],
    languageOptions: { parserOptions: { projectService: true, extraFileExtensions: [".svelte"] } },
    rules: {
      "@typescript-eslint/explicit-module-boundary-types": "error",
      "@typescript-eslint/switch-exhaustiveness-check": ["error", { considerDefaultExhaustiveForUnions: true }],
    },
  },
  { files: ["**/*.svelte", "**/*.svelte.ts"], languageOptions: { parserOptions: { parser: ts.parser } } },
  { files: ["src/renderer/**"], languageOptions: { globals: globals.browser } },
  { files: ["scripts/**", "*.config.js"], languageOptions: { globals: globals.node } },
  { files: ["test/**"], rules: { "@typescript-eslint/no-non-null-assertion": "off" } },

  // The directions of docs/architecture.md.
  forbid(["src/core/**"], "core is pure.", ["node:*", "electron", "**/main/**", "**/preload/**", "**/renderer/**"]),
  {
    files: ["src/core/**"],
    rules: { "no-restricted-globals": ["error", "process", "Buffer", "window", "document"] },
  },
  forbid(
    ["src/main/**"],
    "The engine and the command line run in plain Node.",
    ["electron", "**/window/**", "**/preload/**", "**/renderer/**"],
    ELECTRON_SIDE,
  ),
  forbid(ELECTRON_SIDE, "Share code through core.", ["**/preload/**", "**/renderer/**"]),
  forbid(["src/preload/**"], "Share code through core.", ["node:*", "**/main/**", "**/renderer/**"]),
  forbid(["src/renderer/**"], "The renderer goes through the bridge.", [
    "node:*",
    "electron",
    "**/main/**",
    "**/preload/**",
  ]),
);
