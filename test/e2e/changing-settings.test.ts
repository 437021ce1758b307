import { cpSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { afterAll, beforeAll, expect, test } from "vitest";
import { programPath } from "../../src/main/paths.ts";
import { readLetterhead } from "../../src/main/store/letterhead.ts";
import { scratchFolders } from "../support/scratch.ts";
import { launch, type Workstation } from "./support/launch.ts";

const newFolder = scratchFolders();
let app: Workstation;

const radio = (name: string) => app.page.getByRole("radio", { name });
const shownIn = (section: string) => expect.poll(() => app.section(section).innerText(), { timeout: 30_000 });

async function choose(section: string, folder: string) {
  await app.answerDialog(folder);
  await app.section(section).getByRole("button", { name: "Choose" }).click();
}

beforeAll(async () => {
  app = await launch([], [], process.env.GLIOMETER_PROFILE);
  await app.button(/^Settings/).click();
});
afterAll(() => app.close());

test("each provider is tried, and one that does not work says why and cannot be chosen", async () => {
  await app.page.getByText("The fastest that gives").waitFor();
  const absent = process.platform === "win32" ? "Core ML" : "DirectML";
  await shownIn("Where the networks run").toMatch(new RegExp(`${absent}\\s+It is not available`));
  expect([await radio(absent).isDisabled(), await radio("Automatic").isChecked()]).toEqual([true, true]);
});

test("a folder without networks is refused as the model folder, and one with them is taken", async () => {
  const folder = newFolder();
  await choose("Model folder", folder);
  expect(await app.page.getByRole("alert").innerText()).toMatch(/not a model folder/);
  cpSync(programPath("models"), folder, { recursive: true, filter: (path) => !path.endsWith("training") });
  await choose("Model folder", folder);
  await shownIn("Model folder").toContain(folder);
  expect(await app.page.getByRole("alert").count()).toBe(0);
});

test("choices are there when the settings are next opened, and can be taken back", async () => {
  const folder = newFolder();
  await radio("CPU").click();
  await choose("Case folder", folder);
  await shownIn("Case folder").toContain(folder);
  await app.page.keyboard.press("Escape");
  await app.page.getByRole("dialog").waitFor({ state: "detached" });
  await app.page.keyboard.press("Control+,");
  await shownIn("Case folder").toContain(folder);
  expect(await radio("CPU").isChecked()).toBe(true);
  await app.section("Case folder").getByRole("button", { name: "Use the default" }).click();
  await shownIn("Case folder").not.toContain(folder);
  expect(app.pageErrors).toEqual([]);
});

test("the letterhead is saved as it is typed, where the command line finds it", async () => {
  await app.page.getByLabel("Institution").pressSequentially("Klinik Süd\nRadiologie");
  await app.button("Letter").click();
  await app.page.getByLabel("Reader").pressSequentially("Dr B. Example");
  await app.page.getByLabel("Model offered first").selectOption("soresunet");
  await app.page.keyboard.press("Escape");
  await expect
    .poll(readLetterhead, { timeout: 30_000 })
    .toEqual({ institution: "Klinik Süd\nRadiologie", reader: "Dr B. Example", paper: "Letter" });
  await app.button(/demo study/).click();
  expect(await app.page.getByLabel("Model").inputValue()).toBe("soresunet");
});

test("a logo is kept as a PNG of a modest size, and what is no picture is refused", async () => {
  const [file, logo] = [join(newFolder(), "logo.jpg"), app.page.getByRole("group", { name: "Logo" })];
  await app.button(/^Settings/).click();
  await app.answerDialog(file);
  writeFileSync(file, "not a picture");
  await logo.getByRole("button", { name: "Choose" }).click();
  expect(await app.page.getByRole("alert").innerText()).toMatch(/not a PNG or JPEG/);
  writeFileSync(file, await app.page.screenshot({ type: "jpeg", clip: { x: 0, y: 0, width: 1200, height: 300 } }));
  await logo.getByRole("button", { name: "Choose" }).click();
  await app.page.getByTestId("logo").waitFor();
  const png = Buffer.from((await readLetterhead()).logo!);
  expect([png.toString("latin1", 1, 4), png.readUInt32BE(16), png.readUInt32BE(20)]).toEqual(["PNG", 800, 200]);
  await logo.getByRole("button", { name: "Remove" }).click();
  await app.page.getByTestId("logo").waitFor({ state: "detached" });
  expect((await readLetterhead()).logo).toBeUndefined();
  expect(app.pageErrors).toEqual([]);
});
