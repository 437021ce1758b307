import { afterAll, beforeAll, expect, test } from "vitest";
import { blankCase, readSavedCase, writeSavedCase } from "../support/saved-case.ts";
import { scratchFolders } from "../support/scratch.ts";
import { libraryOf, reopen, saveState, takeBrush } from "./support/cases.ts";
import { launch, type Workstation } from "./support/launch.ts";
import { volumesShown } from "./support/screen.ts";

const profile = scratchFolders()();
const PATIENT = "Phantom, Saved";
const PATIENTLY = { timeout: 60_000 };
let app: Workstation;
let folder: string;

/** Playwright gives up on a page that has crashed, so this asks through the main process. */
const pageText = () =>
  app.electron.evaluate(({ BrowserWindow }) => {
    const { webContents } = BrowserWindow.getAllWindows()[0];
    return webContents.isCrashed() || webContents.isLoading()
      ? ""
      : webContents.executeJavaScript("document.body.innerText");
  });

async function killPage() {
  const pid = await app.electron.evaluate(({ BrowserWindow }) =>
    BrowserWindow.getAllWindows()[0].webContents.getOSProcessId(),
  );
  process.kill(pid, "SIGKILL");
  await expect
    .poll(() => app.electron.evaluate(({ app }) => app.getAppMetrics().map(({ pid }) => pid)), PATIENTLY)
    .not.toContain(pid);
}

beforeAll(async () => {
  folder = await writeSavedCase(libraryOf(profile), blankCase());
  app = await launch([], [], profile);
});
afterAll(() => app.close());

test("an engine that crashes while it reads a case is explained, and the case opens next time", async () => {
  await app.electron.evaluate(({ utilityProcess }) => {
    const { fork } = utilityProcess;
    utilityProcess.fork = (...parts) => {
      utilityProcess.fork = fork;
      const engine = fork(...parts);
      return engine.once("spawn", () => process.kill(engine.pid!, "SIGKILL"));
    };
  });
  await app.button(PATIENT).click();
  expect(await app.page.getByRole("alert").innerText()).toMatch(/engine stopped unexpectedly/);
  await reopen(app, PATIENT);
});

test("after a crash of the page, the case is back with its saved edits", async () => {
  const dab = await takeBrush(app);
  for (const across of [0.3, 0.5, 0.7]) await dab(across, 0.5);
  await saveState(app, "Saved");
  const whole = (await volumesShown(app))["Whole tumour"];
  await killPage();
  await expect.poll(pageText, PATIENTLY).toMatch(/stopped unexpectedly[^]*Whole tumour/);
  expect(await pageText()).toMatch(new RegExp(`Whole tumour\\s+${whole}`));
  expect((await readSavedCase(folder)).steps).toHaveLength(3);
});

test("after a second crash soon after, the worklist shows instead", async () => {
  await killPage();
  await expect.poll(pageText, PATIENTLY).toMatch(/stopped unexpectedly[^]*WORKLIST/);
});
