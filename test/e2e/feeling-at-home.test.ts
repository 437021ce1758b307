import { execFile } from "node:child_process";
import { writeFileSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { promisify } from "node:util";
import { afterAll, beforeAll, expect, test } from "vitest";
import { REGULATORY_NOTICE } from "../../src/core/notice.ts";
import { makePhantom } from "../../src/main/demo/phantom.ts";
import { writePhantomStudy } from "../../src/main/demo/write-study.ts";
import { VERSION } from "../../src/main/version.ts";
import { blankCase, withPatient, writeSavedCase } from "../support/saved-case.ts";
import { scratchFolders } from "../support/scratch.ts";
import { libraryOf, reopen, takeBrush } from "./support/cases.ts";
import { commandLine, launchAsLeft, type Workstation } from "./support/launch.ts";
import { chooseFromMenu, menuItem } from "./support/menu.ts";

const scratch = scratchFolders();
const profile = scratch();
let app: Workstation;

const soon = <T>(look: () => Promise<T>) => expect.poll(look, { timeout: 30_000 });
const enabled = (...ids: string[]) => soon(() => Promise.all(ids.map(async (id) => (await menuItem(app, id)).enabled)));
const recent = () => soon(async () => (await menuItem(app, "recent")).labels?.map((label) => label.split(" · ")[0]));
const bounds = () => app.electron.evaluate(({ BrowserWindow }) => BrowserWindow.getAllWindows()[0].getBounds());

async function restart(meanwhile = () => {}) {
  await app.close();
  meanwhile();
  app = await launchAsLeft([], [], profile);
  await app.section("Worklist").waitFor();
}

beforeAll(async () => {
  for (const name of ["Ash", "Birch & Co", "Cedar"]) {
    await writeSavedCase(libraryOf(profile), withPatient(blankCase(), name));
  }
  app = await launchAsLeft([], [], profile);
  await app.section("Worklist").waitFor();
});
afterAll(() => app.close());

test("menu items are grey while they cannot apply, and switches are ticked", async () => {
  const ids = ["openFolder", "closeStudy", "segmentAgain", "zoomIn", "brush", "nextLesion"];
  await enabled(...ids).toEqual([true, false, false, false, false, false]);
  await reopen(app, "Ash");
  await enabled(...ids).toEqual([true, true, true, true, true, true]);
  await enabled("showT1", "showFlair", "undo", "redo").toEqual([false, true, false, false]);
  const dab = await takeBrush(app);
  await dab(0.5, 0.5);
  await enabled("undo", "redo").toEqual([true, false]);
  await chooseFromMenu(app, "undo");
  await enabled("undo", "redo").toEqual([false, true]);
  await chooseFromMenu(app, "planesLayout");
  expect((await menuItem(app, "planesLayout")).checked).toBe(true);
  expect((await menuItem(app, "toggleOverlay")).checked).toBe(true);
  await app.page.keyboard.press("o");
  await soon(() => menuItem(app, "toggleOverlay")).toMatchObject({ checked: false });
  await app.button("Check").click();
  await enabled("zoomIn", "brush").toEqual([true, false]);
  await chooseFromMenu(app, "showShortcuts");
  await enabled("zoomIn", "closeStudy", "hideIdentities").toEqual([false, false, true]);
  await app.page.keyboard.press("Escape");
  await chooseFromMenu(app, "closeStudy");
});

test("in a text field, the Edit menu works on the text", async () => {
  const search = app.page.getByRole("searchbox");
  await enabled("paste").toEqual([false]);
  await search.pressSequentially("ced");
  for (const id of ["selectAll", "cut"]) await chooseFromMenu(app, id);
  await soon(() => search.inputValue()).toBe("");
  for (const id of ["paste", "paste"]) await chooseFromMenu(app, id);
  await soon(() => search.inputValue()).toBe("cedced");
  await chooseFromMenu(app, "undo");
  await soon(() => search.inputValue()).toBe("ced");
  await search.clear();
});

test("recent cases are those last opened, also after a restart, and open from the menu", async () => {
  await reopen(app, "Birch & Co");
  await recent().toEqual(["Birch && Co", "Ash"]);
  await restart();
  await recent().toEqual(["Birch && Co", "Ash"]);
  await chooseFromMenu(app, "recent", 1);
  await app.page.getByTestId("patient").getByText("Ash", { exact: true }).waitFor();
  await recent().toEqual(["Ash", "Birch && Co"]);
});

test("About gives the versions, the regulatory status and the licences", async () => {
  await chooseFromMenu(app, "showAbout");
  const about = await app.page.getByRole("dialog").innerText();
  const electron = await app.electron.evaluate(() => process.versions.electron);
  for (const text of [`Gliometer ${VERSION}`, electron, "SoResU-Net", REGULATORY_NOTICE]) expect(about).toContain(text);
  await app.button("Third-party licences").click();
  expect(await app.section("Third-party licences").textContent()).toContain("@cornerstonejs/core");
  await app.page.keyboard.press("Escape");
});

test("the window opens where it was left, or on a screen that is still there", async () => {
  const left = { x: 70, y: 50, width: 1111, height: 707 };
  await app.electron.evaluate(({ BrowserWindow }, left) => BrowserWindow.getAllWindows()[0].setBounds(left), left);
  await soon(bounds).toEqual(left);
  await restart();
  await soon(bounds).toEqual(left);

  const gone = JSON.stringify({ bounds: { ...left, x: -30_000 }, isMaximised: false });
  await restart(() => writeFileSync(join(profile, "window.json"), gone));
  const { x, width } = await bounds();
  expect([x >= 0, width]).toEqual([true, left.width]);
});

test("a second start hands its folder to the open window, and ends", async () => {
  const study = scratch();
  await writePhantomStudy(study, makePhantom(), { roles: ["t1c", "flair"] });
  const { executablePath, args, env } = commandLine(profile, [basename(study)]);
  await promisify(execFile)(executablePath, args, { env, cwd: dirname(study), timeout: 60_000 });
  await app.page.getByRole("heading", { name: /Demo, Phantom/ }).waitFor();
});

test("the task bar follows a run from start to end", async () => {
  const shown = await app.electron.evaluateHandle(({ BrowserWindow }) => {
    const shown: number[] = [];
    BrowserWindow.getAllWindows()[0].setProgressBar = (fraction) => void shown.push(fraction);
    return shown;
  });
  await app.button("Segment").click();
  await app.page.getByText("Segmentation finished").waitFor();
  const [last, ...before] = (await shown.jsonValue()).reverse();
  expect([last, before.length > 4, before[0] > 0.7]).toEqual([-1, true, true]);
  expect(app.pageErrors).toEqual([]);
});
