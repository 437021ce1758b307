import { spawnSync } from "node:child_process";
import { fail, step } from "./shell.mjs";

const WINDOW_PACKAGES = ["xvfb", "xauth", "libgtk-3-0", "libnss3", "libasound2", "libgbm1"];

/** @param {string} program */
const pathOf = (program) => spawnSync("sh", ["-c", 'command -v "$0"', program], { encoding: "utf8" }).stdout.trim();

/**
 * @param {string} purpose
 * @param {string[]} packages
 */
function installPackages(purpose, packages) {
  if (process.getuid?.() !== 0 || !pathOf("apt-get")) {
    fail(`${purpose} needs system packages. On Debian:\n  sudo apt-get install ${packages.join(" ")}`);
  }
  step("apt-get", ["update", "-qq"]);
  step("apt-get", ["install", "-y", "-qq", ...packages]);
}

/** Whether the window needs a virtual display. */
export const lacksDisplay = () => process.platform === "linux" && !process.env.DISPLAY && !process.env.WAYLAND_DISPLAY;

/**
 * On Linux, installs what Electron needs to open a window, or names the line that would.
 * @param {string} electron
 */
export function ensureWindowPackages(electron) {
  if (process.platform !== "linux") return;
  const lacksLibraries = spawnSync("ldd", [electron], { encoding: "utf8" }).stdout.includes("not found");
  if (!lacksLibraries && (!lacksDisplay() || (pathOf("xvfb-run") && pathOf("xauth")))) return;
  installPackages("The window", WINDOW_PACKAGES);
}

/** Debian's 7-Zip, for where electron-builder cannot download its own. */
export function ensureSevenZip() {
  const find = () => pathOf("7zz") || pathOf("7z");
  if (!find()) installPackages("A test build", ["7zip"]);
  return find();
}
