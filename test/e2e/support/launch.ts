import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { _electron } from "playwright-core";
import { electronPath } from "../../../scripts/electron-runtime.mjs";
import { programPath } from "../../../src/main/paths.ts";

export type Workstation = Awaited<ReturnType<typeof launch>>;

const asRoot = process.getuid?.() === 0;

export const commandLine = (profile: string, paths: string[] = [], switches: string[] = []) => ({
  executablePath: electronPath(),
  args: [...(asRoot ? ["--no-sandbox"] : []), ...switches, `--user-data-dir=${profile}`, programPath(""), ...paths],
  // The bin and the providers' verdicts would otherwise be the user's own.
  env: { ...process.env, XDG_DATA_HOME: join(profile, "data"), XDG_CACHE_HOME: join(profile, "cache") },
});

/** Starts the built app with a profile of its own, unless one is to be kept. `paths` are its arguments. */
export async function launch(paths: string[] = [], switches: string[] = [], keptProfile?: string) {
  const workstation = await launchAsLeft(paths, switches, keptProfile);
  await workstation.resize(1366, 768);
  return workstation;
}

/** Leaves the window at the size that it opens with. */
export async function launchAsLeft(paths: string[] = [], switches: string[] = [], keptProfile?: string) {
  const profile = keptProfile ?? mkdtempSync(join(tmpdir(), "gliometer-profile-"));
  const electron = await _electron.launch({ ...commandLine(profile, paths, switches), chromiumSandbox: !asRoot });
  const page = await electron.firstWindow();
  page.setDefaultTimeout(180_000);
  const pageErrors: string[] = [];
  page.on("pageerror", (error) => pageErrors.push(error.stack ?? error.message));

  return {
    electron,
    page,
    pageErrors,
    button: (name: string | RegExp) => page.getByRole("button", { name, exact: true }),
    section: (name: string) => page.getByRole("region", { name, exact: true }),

    async resize(width: number, height: number) {
      const window = await electron.browserWindow(page);
      await window.evaluate((resized, size) => resized.setContentSize(size.width, size.height), { width, height });
      await page.waitForFunction((wanted) => Math.abs(innerWidth - wanted) < 3, width);
    },

    /** The system's own file dialog is beyond a test's mouse, so this gives its answer. */
    answerDialog: (...filePaths: string[]) =>
      electron.evaluate(({ dialog }, filePaths) => {
        dialog.showOpenDialog = async () => ({ canceled: filePaths.length === 0, filePaths });
      }, filePaths),

    /** Drags from outside the window, as a file manager does. */
    async drop(...files: string[]) {
      await page.getByRole("navigation").waitFor();
      const session = await page.context().newCDPSession(page);
      const drag = { x: 600, y: 400, data: { items: [], files, dragOperationsMask: 1 } };
      for (const type of ["dragEnter", "dragOver", "drop"] as const) {
        await session.send("Input.dispatchDragEvent", { type, ...drag });
      }
      await session.detach();
    },

    /** The process ids of the engines of one kind. */
    engines: (kind: "intake" | "segmentation" | "cases" | "follow-up") =>
      electron.evaluate(
        ({ app }, kind) => app.getAppMetrics().flatMap(({ name, pid }) => (name === `Gliometer ${kind}` ? pid : [])),
        kind,
      ),

    async close() {
      await electron.close();
      if (!keptProfile) rmSync(profile, { recursive: true, force: true });
    },
  };
}
