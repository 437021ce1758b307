import { existsSync, readdirSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { ROOT, step } from "./shell.mjs";

/** @param {string} path */
const changedAt = (path) => (existsSync(join(ROOT, path)) ? statSync(join(ROOT, path)).mtimeMs : 0);

/** @param {string} folder */
const contentsOf = (folder) =>
  readdirSync(join(ROOT, folder), { recursive: true, encoding: "utf8" }).map((path) => join(folder, path));

/** Installs the packages, unless they are as new as the lock file. */
export function install() {
  if (changedAt("node_modules/.package-lock.json") >= changedAt("package-lock.json") - 5000) return;
  console.error("Installing packages.");
  const verb = existsSync(join(ROOT, "node_modules")) ? "install" : "ci";
  // As the `prepare` of a git install this inherits that install's settings, which outrank .npmrc.
  step("npm", [verb, "--include=dev", "--ignore-scripts", "--global=false", "--prefix=.", "--loglevel=error"]);
}

/** Builds out/, unless it is newer than every source. */
export function build() {
  const sources = ["src", "scripts/build", "packaging/licences"].flatMap(contentsOf);
  const inputs = [...sources, "package.json", "package-lock.json", "electron.vite.config.ts"];
  if (changedAt("out/.built") > Math.max(...inputs.map(changedAt))) return;
  console.error("Building.");
  step("node", ["node_modules/electron-vite/bin/electron-vite.js", "build", "--logLevel", "error"]);
  writeFileSync(join(ROOT, "out/.built"), "");
}
