import { spawnSync } from "node:child_process";
import { fail, step } from "./shell.mjs";

const WINDOW_PACKAGES = ["xvfb", "xauth", "libgtk-3-0", "libnss3", "libasound2", "libgbm1"];

/** @param {string} program */
const isOnPath = (program) => spawnSync("sh", ["-c", 'command -v "$0"', program]).status === 0;

/** Whether the window needs a virtual display. */
export const lacksDisplay = () => process.platform === "linux" && !process.env.DISPLAY && !process.env.WAYLAND_DISPLAY;

/**
 * On Linux, installs what Electron needs to open a window, or names the line that would.
 * @param {string} electron
 */
export function ensureWindowPackages(electron) {
  if (process.platform !== "linux") return;
  const lacksLibraries = spawnSync("ldd", [electron], { encoding: "utf8" }).stdout.includes("not found");
  if (!lacksLibraries && (!lacksDisplay() || (isOnPath("xvfb-run") && isOnPath("xauth")))) return;
  if (process.getuid?.() !== 0 || !isOnPath("apt-get")) {
    fail(`The window needs system packages. On Debian:\n  sudo apt-get install ${WINDOW_PACKAGES.join(" ")}`);
  }
  step("apt-get", ["update", "-qq"]);
  step("apt-get", ["install", "-y", "-qq", ...WINDOW_PACKAGES]);
}
