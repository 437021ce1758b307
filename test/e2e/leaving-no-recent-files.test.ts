import { execFileSync, spawnSync } from "node:child_process";
import { mkdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test, vi } from "vitest";
import { scratchFolders } from "../support/scratch.ts";
import { launch } from "./support/launch.ts";

const scratch = scratchFolders();
const hasXdotool = process.platform === "linux" && !spawnSync("xdotool").error;
const xdotool = (...args: string[]) => execFileSync("xdotool", args, { encoding: "utf8", timeout: 60_000 }).trim();

const NOW = new Date().toISOString();
const OTHERS = `<?xml version="1.0" encoding="UTF-8"?>
<xbel version="1.0" xmlns:bookmark="http://www.freedesktop.org/standards/desktop-bookmarks">
  <bookmark href="file:///notes.txt" added="${NOW}" modified="${NOW}" visited="${NOW}">
    <info><metadata owner="http://freedesktop.org"><bookmark:applications>
      <bookmark:application name="editor" exec="editor" modified="${NOW}" count="1"/>
    </bookmark:applications></metadata></info>
  </bookmark>
</xbel>`;

test.runIf(hasXdotool)(
  "what is chosen in GTK's own dialog leaves the desktop's recent files, and nothing else does",
  async () => {
    const profile = scratch();
    const list = join(profile, "data", "recently-used.xbel");
    mkdirSync(join(profile, "data"));
    writeFileSync(list, OTHERS);
    vi.stubEnv("XDG_CONFIG_HOME", profile);
    vi.stubEnv("GSETTINGS_BACKEND", "memory");
    const app = await launch([], [], profile);
    try {
      for (const name of ["Quillfeather, Zoë & O'Hara", "Quillfeather 100%"]) {
        const [folder, before] = [join(scratch(), name), statSync(list).mtimeMs];
        mkdirSync(folder);
        await app.electron.evaluate(({ dialog }, defaultPath) => {
          const show = (globalThis.realDialog ??= dialog.showOpenDialog);
          dialog.showOpenDialog = (window, options) => show(window, { ...options, defaultPath });
        }, folder);
        await app.button(/Open a folder/).click();
        const dialog = xdotool("search", "--sync", "--onlyvisible", "--name", "^Open a folder of");
        do {
          spawnSync("xdotool", ["windowfocus", dialog, "key", "alt+o"]);
          await app.page.waitForTimeout(1000);
        } while (!(await app.button("Close study").isVisible()));
        await vi.waitUntil(() => statSync(list).mtimeMs > before, 30_000);
        await expect
          .poll(() => readFileSync(list, "utf8").match(/href="[^"]*"/g), { timeout: 15_000 })
          .toEqual(['href="file:///notes.txt"']);
        await app.button("Close study").click();
      }
    } finally {
      await app.close();
    }
    expect(readFileSync(list, "utf8")).not.toContain("Quillfeather");
  },
);
