import { execFile, spawn } from "node:child_process";
import { once } from "node:events";
import { setTimeout as sleep } from "node:timers/promises";
import { promisify } from "node:util";
import { expect } from "vitest";

/** A display of the test's own, whose system dialogs are answered with real mouse and key events. */
export async function openDesktop() {
  const server = spawn("Xvfb", ["-displayfd", "1", "-nolisten", "tcp", "-screen", "0", "1600x1000x24"]);
  const display = `:${String((await once(server.stdout, "data"))[0]).trim()}`;
  const xdotool = (...args: string[]) =>
    promisify(execFile)("xdotool", args, { env: { ...process.env, DISPLAY: display } });
  const windowNamed = (title: string) =>
    xdotool("search", "--onlyvisible", "--name", `^${title}$`).then(
      ({ stdout }) => stdout.trim(),
      () => "",
    );

  return {
    display,
    /** Types `path` over whatever the dialog proposes, then clicks its last button until it closes. */
    async answer(title: string, path?: string) {
      await expect.poll(() => windowNamed(title), { timeout: 120_000, message: title }).not.toBe("");
      const dialog = await windowNamed(title);
      await xdotool("windowfocus", "--sync", dialog);
      if (path) {
        // While GTK shows its recent files, it accepts no folder.
        await xdotool("key", "--delay", "500", "alt+Home", "ctrl+l", "ctrl+a");
        await xdotool("type", path);
        await sleep(1000);
      }
      const [, width, height] = /(\d+)x(\d+)/.exec((await xdotool("getwindowgeometry", dialog)).stdout)!.map(Number);
      await xdotool("mousemove", "--window", dialog, String(width - 50), String(height - 25));
      for (let tries = 0; await windowNamed(title); tries++) {
        expect(tries, `"${title}" closes`).toBeLessThan(30);
        await xdotool("click", "1");
        await sleep(1000);
      }
    },
    close: () => void server.kill(),
  };
}
