import { afterAll, beforeAll, expect, test } from "vitest";
import { NOTHING_FOUND } from "../../src/core/notice.ts";
import { caseOf, phantomCase, withPatient, writeSavedCase } from "../support/saved-case.ts";
import { scratchFolders } from "../support/scratch.ts";
import { libraryOf, openSavedCase, reopen } from "./support/cases.ts";
import { launch, type Workstation } from "./support/launch.ts";
import { crosshairMm, drag, isGreen, isOverlay, isRed, isYellow, look, middleOf } from "./support/screen.ts";
import { settle, view, volumesShown } from "./support/screen.ts";

const profile = scratchFolders()();
let app: Workstation;
const press = async (...keys: string[]) => {
  for (const key of keys) await app.page.keyboard.press(key);
  await settle(app);
};
const viewNames = () =>
  app.page
    .getByRole("main")
    .getByRole("img", { name: / view of / })
    .evaluateAll((all) => all.map((one) => one.ariaLabel));

beforeAll(async () => {
  const made = phantomCase();
  const {
    images,
    alignment: { brain },
  } = made;
  const labels = { grid: brain.grid, data: new Uint8Array(brain.data.length) };
  await writeSavedCase(libraryOf(profile), withPatient(caseOf({ images, brain, labels }), "Nothing found"));
  ({ app } = await openSavedCase(profile, made));
  await press("h");
});
afterAll(() => app.close());

test("the corners name the patient and series, and the value and label under the pointer", async () => {
  const axial = view(app, "axial");
  await axial.hover({ position: middleOf((await look(app, "axial")).spots(isRed)) });
  expect(await axial.getByTestId("under-pointer").innerText()).toMatch(/^\d+ · Non-enhancing core$/);
  expect(await axial.innerText()).toMatch(/Phantom, Saved\s+4 Mar 2026\s+Contrast T1/);
});

test("the overlay is outline, fill or both, each label has a switch, and the space bar hides it while held", async () => {
  const count = async (colour = isOverlay) => (await look(app, "axial")).spots(colour).length;
  const both = await count();
  await press("Shift+O");
  expect((await count()) / both).toSatisfy((share: number) => share > 0.01 && share < 0.25);
  await press("Shift+O");
  expect((await count()) / both).toSatisfy((share: number) => share > 0.9 && share < 1);
  await press("Shift+O");

  await app.button(/^Show T2\/FLAIR/).click();
  expect([await count(isGreen), (await count(isRed)) > 0]).toEqual([0, true]);
  await press("8");
  await app.page.keyboard.down("Space");
  expect(await count()).toBe(0);
  await app.page.keyboard.up("Space");
  expect(await count()).toBe(both);
});

test("the subtraction leaves the enhancing ring and little else", async () => {
  const seen = await look(app, "axial");
  const [ring, oedema] = [seen.spots(isYellow), seen.spots(isGreen)];
  await press("5", "o");
  const subtracted = await look(app, "axial");
  expect(subtracted.greyOf(ring)).toBeGreaterThan(4 * subtracted.greyOf(oedema));
  await press("2", "o");
});

test("a ruler measures the distance between two crosshair places, and stays in its slice", async () => {
  const { width, height } = await look(app, "coronal");
  const clickAt = async (x: number, y: number) => {
    await view(app, "coronal").click({ position: { x: width / 2 + x, y: height / 2 + y } });
    return crosshairMm(app);
  };
  const [from, to] = [await clickAt(0, 0), await clickAt(90, -50)];
  await press("m");
  await drag(app, "coronal", { x: 90, y: -50 }, "left");
  const ruler = app.page.getByTestId("ruler");
  expect(Math.abs(parseFloat(await ruler.innerText()) - Math.hypot(to[0] - from[0], to[2] - from[2]))).toBeLessThan(
    1.5,
  );
  await press("ArrowUp");
  expect(await ruler.count()).toBe(0);
  await press("ArrowDown");
  expect(await ruler.count()).toBe(1);
  await press("Shift+M", "c");
  expect(await ruler.count()).toBe(0);
});

test("the 3-D view has the tumour by the R, also when turned round", async () => {
  await app.button("Three planes and 3-D").click();
  const surface = view(app, "3-D");
  const sideOfTumour = async () => {
    const seen = await look(app, "3-D");
    const [box, mark] = [(await surface.boundingBox())!, (await surface.getByTestId("mark-R").boundingBox())!];
    return [middleOf(seen.spots(isYellow)).x, mark.x - box.x].map((x) => (x < seen.width / 2 ? "left" : "right"));
  };
  await expect.poll(sideOfTumour, { timeout: 20_000 }).toEqual(["left", "left"]);
  await drag(app, "3-D", { x: 240, y: 0 }, "left");
  await drag(app, "3-D", { x: 100, y: 0 }, "left");
  expect(await sideOfTumour()).toEqual(["right", "right"]);
  await surface.dblclick();
  expect(await viewNames()).toHaveLength(1);
});

test("four sequences side by side scroll together, and a double click enlarges one", async () => {
  await app.button("Sequences side by side").click();
  await app.button("Coronal").click();
  expect(await viewNames()).toEqual(["T1", "Contrast T1", "T2", "FLAIR"].map((name) => `coronal view of ${name}`));
  const positions = () => app.page.getByTestId("position").allInnerTexts();
  const [before] = await positions();
  await press("PageDown");
  const after = new Set(await positions());
  expect([after.size, after.has(before)]).toEqual([1, false]);
  await app.page.getByRole("img", { name: "coronal view of FLAIR" }).dblclick();
  expect(await viewNames()).toEqual(["coronal view of FLAIR"]);
});

test("the menu runs the same commands, and ? lists their keys", async () => {
  await app.electron.evaluate(({ Menu }) => Menu.getApplicationMenu()!.getMenuItemById("planesLayout")!.click());
  await expect.poll(viewNames).toHaveLength(3);
  await press("?");
  expect(await app.page.getByRole("dialog").innerText()).toMatch(/\bM\s+Ruler/);
  expect(app.pageErrors).toEqual([]);
});

test("the layout is remembered, but not a hidden overlay, and an empty result is not given as an all-clear", async () => {
  await press("Escape");
  await app.page.getByRole("dialog").waitFor({ state: "detached" });
  await press("v", "o");
  await app.close();
  app = await launch([], [], profile);
  await reopen(app, "Nothing found");
  await view(app, "3-D").waitFor();
  expect(await app.button(/^Overlay on or off/).getAttribute("aria-pressed")).toBe("true");
  expect(await app.section("Volumes").innerText()).toContain(NOTHING_FOUND);
  expect((await volumesShown(app))["Whole tumour"]).toBe("0.0 mL");
  expect(app.pageErrors).toEqual([]);
});
