import { existsSync, readdirSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { ROOT, step } from "./shell.mjs";

/** @param {string} path */
const changedAt = (path) => (existsSync(join(ROOT, path)) ? statSync(join(ROOT, path)).mtimeMs : 0);

/** Installs the packages, unless they are as new as the lock file. */
export function install() {
  if (changedAt("node_modules/.package-lock.json") >= changedAt("package-lock.json") - 5000) return;
  console.error("Installing packages.");
  step("npm", [existsSync(join(ROOT, "node_modules")) ? "install" : "ci", "--include=dev", "--loglevel=error"]);
}

/** Builds the bundles, unless they are newer than every source. */
export function build() {
  const sources = readdirSync(join(ROOT, "src"), { recursive: true, encoding: "utf8" }).map((path) => `src/${path}`);
  const inputs = [...sources, "package.json", "package-lock.json", "electron.vite.config.ts"];
  if (changedAt("out/.built") > Math.max(...inputs.map(changedAt))) return;
  console.error("Building.");
  step("electron-vite", ["build", "--logLevel", "error"]);
  writeFileSync(join(ROOT, "out/.built"), "");
}
