// Behind the npm scripts. It uses no package before `install`, so that each script works on a fresh clone.
import { join } from "node:path";
import { electronPath, ensureElectron } from "./electron-runtime.mjs";
import { build, install } from "./prepare.mjs";
import { fail, handOver, ROOT } from "./shell.mjs";
import { ensureWindowPackages, lacksDisplay } from "./system-packages.mjs";

const [task, ...args] = process.argv.slice(2);
const userFolder = process.env.INIT_CWD ?? process.cwd();

/** @param {string[]} command */
const withDisplay = (command) =>
  lacksDisplay() ? ["xvfb-run", "--auto-servernum", "--server-args=-screen 0 1920x1200x24", ...command] : command;

async function prepareWindow() {
  await ensureElectron();
  ensureWindowPackages(electronPath());
}

install();
build();
switch (task) {
  case "build":
    break;
  case "cli":
    handOver(["node", join(ROOT, "out/main/cli.js"), ...args], userFolder);
    break;
  case "start":
    if (lacksDisplay()) fail('There is no display to open the window on. "npm run demo" works without one.');
    await prepareWindow();
    // Chromium's sandbox cannot run as root.
    handOver([electronPath(), ...(process.getuid?.() === 0 ? ["--no-sandbox"] : []), ROOT, ...args], userFolder);
    break;
  case "test":
    await prepareWindow();
    handOver(withDisplay(["node", "node_modules/vitest/vitest.mjs", "run", ...args]), ROOT);
    break;
  case "package":
    await import("./package/package.mjs")
      .then(({ makePackages }) => makePackages(args, userFolder))
      .catch((error) => fail(`Packaging failed: ${error.message}`));
    break;
  case "bench":
    handOver(["node", "test/bench/segment.ts", ...args], ROOT);
    break;
  default:
    fail(`There is no task "${task}".`);
}
