import type { ChildProcess } from "node:child_process";
import { once } from "node:events";
import { renameSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { blankCase, readSavedCase, writeSavedCase } from "../support/saved-case.ts";
import { scratchFolders } from "../support/scratch.ts";
import { canMakeSmallDisk, smallDisk } from "../support/small-disk.ts";
import { libraryOf, openSavedCase, reopen, saveState, takeBrush } from "./support/cases.ts";
import { launch, type Workstation } from "./support/launch.ts";

const scratch = scratchFolders();
const PATIENT = "Phantom, Saved";

const question = ({ page }: Workstation) => page.getByRole("dialog", { name: "This case is not saved yet" });
const stepsIn = async (folder: string) => (await readSavedCase(folder)).steps.length;
const closeWindow = ({ electron }: Workstation) =>
  electron.evaluate(({ BrowserWindow }) => BrowserWindow.getAllWindows()[0].close());

describe("when the case's drive goes away", () => {
  const profile = scratch();
  const library = libraryOf(profile);
  const unplug = () => renameSync(library, `${library}-away`);
  const plugIn = () => renameSync(`${library}-away`, library);
  let app: Workstation;
  let main: ChildProcess;
  let folder: string;
  let dab: Awaited<ReturnType<typeof takeBrush>>;

  beforeAll(async () => {
    folder = await writeSavedCase(library, blankCase());
    app = await launch([], [], profile);
    main = app.electron.process();
    await reopen(app, PATIENT);
    dab = await takeBrush(app);
  });
  afterAll(() => main.kill("SIGKILL"));

  test("the failure is shown, editing goes on, and all is saved by itself once the drive is back", async () => {
    unplug();
    await dab(0.3, 0.4);
    await saveState(app, "Not saved");
    expect(await app.page.getByRole("alert").innerText()).toMatch(/connect that again/);
    await dab(0.4, 0.4);
    plugIn();
    await saveState(app, "Saved");
    expect(await stepsIn(folder)).toBe(2);
    expect(await app.page.getByRole("alert").count()).toBe(0);
  });

  test("closing the study, opening another and closing the window each ask first", async () => {
    unplug();
    await dab(0.5, 0.4);
    for (const leave of [() => app.button("Close study").click(), () => app.drop(scratch()), () => closeWindow(app)]) {
      await leave();
      await question(app).waitFor();
      await question(app).getByRole("button", { name: "Stay here" }).click();
      await saveState(app, "Not saved");
    }
  });

  test("the reader may give up what is unsaved, and keeps the rest", async () => {
    await app.button("Close study").click();
    await app.button("Leave without saving").click();
    await app.button(/demo study/).waitFor();
    plugIn();
    await app.page.evaluate(`dispatchEvent(new Event("focus"))`);
    await reopen(app, PATIENT);
    expect(await stepsIn(folder)).toBe(2);
  });

  test("quitting waits for the drive, saves, and then goes on", async () => {
    dab = await takeBrush(app);
    unplug();
    await dab(0.6, 0.4);
    await closeWindow(app);
    await question(app).waitFor();
    expect(app.pageErrors).toEqual([]);
    plugIn();
    await once(main, "exit");
    expect(await stepsIn(folder)).toBe(3);
  });
});

test("quitting straight after an edit saves it, and asks nothing", async () => {
  const profile = scratch();
  const { app, folder } = await openSavedCase(profile, blankCase());
  const dab = await takeBrush(app);
  await dab(0.5, 0.5);
  await app.close();
  expect(await stepsIn(folder)).toBe(1);
});

test.skipIf(!canMakeSmallDisk)("a full disk is named, and costs nothing (needs unshare to mount one)", async () => {
  const [profile, disk] = [scratch(), await smallDisk(scratch(), 400)];
  const folder = await writeSavedCase(disk.root, blankCase());
  writeFileSync(join(profile, "settings.json"), JSON.stringify({ caseFolder: disk.root }));
  disk.fill();
  const app = await launch([], [], profile);
  try {
    await reopen(app, PATIENT);
    const dab = await takeBrush(app);
    for (let n = 0; n < 12; n++) await dab(0.26 + 0.12 * (n % 4), 0.32 + 0.12 * Math.floor(n / 4));
    await app.page.getByRole("alert").getByText("The disk is full").waitFor();
    disk.free();
    await saveState(app, "Saved");
    expect(await readSavedCase(folder)).toMatchObject({ steps: { length: 12 }, damage: undefined });
  } finally {
    app.electron.process().kill("SIGKILL");
    disk.remove();
  }
});
