import { afterAll, beforeAll, expect, test } from "vitest";
import type { Vec3 } from "../../src/core/geometry/vector.ts";
import { LABEL } from "../../src/core/labels.ts";
import { formatDiameters, formatPlace, formatShift, measureWholeCase } from "../../src/core/measure/index.ts";
import { formatVolume } from "../../src/core/volumes.ts";
import { makePhantom } from "../../src/main/demo/phantom.ts";
import { block, drawn, ellipsoid, sphere } from "../support/measuring.ts";
import { phantomCase, readWholeCase } from "../support/saved-case.ts";
import { scratchFolders } from "../support/scratch.ts";
import { openSavedCase, reopen, saveState } from "./support/cases.ts";
import { handOn, pressKeys, type Offset } from "./support/drawing.ts";
import { launch, type Workstation } from "./support/launch.ts";
import { openReport } from "./support/report.ts";
import { settle, view } from "./support/screen.ts";

const FRONT: Vec3 = [-34, -26, 14];
const BACK: Vec3 = [-34, 22, 14];

const profile = scratchFolders()();
let app: Workstation;
let folder: string;

const card = (id: string) => app.section("Measurements").getByRole("listitem", { name: `Lesion ${id}`, exact: true });
const textOf = (id: string) => expect.poll(() => card(id).innerText(), { timeout: 20_000 });
const lengthsOf = async (id: string) =>
  /([\d.]+) × ([\d.]+) mm/
    .exec(await card(id).innerText())!
    .slice(1)
    .map(Number);
const near = (...lengthsMm: number[]) => lengthsMm.map((mm) => expect.toSatisfy((found) => Math.abs(found - mm) <= 1));
const goTo = (id: string) => card(id).getByRole("button").first().click();

/** What the report and the exports would be given. */
async function onDisk() {
  await saveState(app, "Saved");
  return measureWholeCase(await readWholeCase(folder));
}

/** The mouse on the axial view, in the patient's coordinates. */
async function axialHand() {
  const hand = await handOn(app, "axial");
  const offsetOf = ([x, y]: readonly number[]): Offset => hand.offsetOf([x, y, 0]);
  return { ...hand, drag: (...path: (readonly number[])[]) => hand.draw(path.map(offsetOf)) };
}

beforeAll(async () => {
  const phantom = makePhantom({ tumours: [] });
  const labels = drawn(
    [
      [block([-56, -48, 0], [-12, 40, 28]), LABEL.oedema],
      [ellipsoid(FRONT, [40, 30, 24]), LABEL.enhancing],
      [sphere(BACK, 26), LABEL.enhancing],
      [sphere(BACK, 16), LABEL.necrosis],
    ],
    phantom.labels.grid,
  );
  ({ app, folder } = await openSavedCase(profile, phantomCase(phantom, { labels })));
  app.page.setDefaultTimeout(30_000);
  await app.page.getByRole("tab", { name: "Measurements" }).click();
});
afterAll(() => app.close());

test("each core has its side, its size and its diameters, which are drawn where they were measured", async () => {
  await goTo("1a");
  await textOf("1a").toMatch(/Right\s+Measurable/);
  expect(await lengthsOf("1a")).toEqual(near(40, 30));
  await textOf("1a").toMatch(/AP × TR × CC\s+3[01] × 4[01] × 2[45] mm/);
  const [{ diameters }] = (await onDisk()).lesions;
  await view(app, "axial")
    .getByText(`1a: ${formatDiameters(diameters!)}`)
    .waitFor();
  await (await axialHand()).scroll(8);
  expect(await view(app, "axial").getByText("1a:").count()).toBe(0);
});

test("the method decides what the diameters stay inside", async () => {
  const choose = (label: string) => app.section("Measurements").getByRole("combobox").selectOption({ label });
  await choose("Whole tumour");
  await card("1").waitFor();
  expect((await lengthsOf("1"))[0]).toEqual(near(Math.hypot(45, 89))[0]);
  await choose("Enhancing + enclosed necrosis");
  await card("1b").waitFor();
  expect(await lengthsOf("1b")).toEqual(near(26, 26));
  expect((await onDisk()).method).toBe("withNecrosis");
});

test("a click on an end changes nothing, a drag moves it as far as the outline, and Reset takes it back", async () => {
  await goTo("1a");
  const automatic = (await onDisk()).lesions[0].diameters!;
  const [end] = automatic.long.ends.toSorted((a, b) => b[0] - a[0]);
  await (await axialHand()).drag(end);
  expect((await onDisk()).lesions[0].diameters).toEqual(automatic);

  const hand = await axialHand();
  await hand.drag(end, [FRONT[0] + 15, FRONT[1]], [FRONT[0] + 12, FRONT[1]]);
  await textOf("1a").toContain("placed by you");
  expect(await lengthsOf("1a")).toEqual(near(32, 30));
  await hand.drag([FRONT[0] + 12, FRONT[1]], [FRONT[0] + 45, FRONT[1]]);
  expect(await lengthsOf("1a")).toEqual(near(40, 30));

  const [top] = (await onDisk()).lesions[0].diameters!.short.ends.toSorted((a, b) => a[1] - b[1]);
  await hand.drag(top, [FRONT[0], FRONT[1] - 6]);
  expect(await lengthsOf("1a")).toEqual(near(40, 21));
  await textOf("1a").toContain(formatDiameters((await onDisk()).lesions[0].diameters!));

  await card("1a").getByRole("button", { name: "Reset" }).click();
  expect((await onDisk()).lesions[0].diameters).toEqual(automatic);
});

test("diameters redrawn in another slice lapse in plain sight when the lesion is edited, and return on undo", async () => {
  await goTo("1a");
  await (await axialHand()).scroll(6);
  await card("1a").getByRole("button", { name: "Redraw" }).click();
  const hand = await axialHand();
  await hand.drag([FRONT[0] - 30, FRONT[1]], FRONT, [FRONT[0] + 30, FRONT[1]]);
  const redrawn = (await onDisk()).lesions[0].diameters!;
  const narrowing = Math.sqrt(1 - ((redrawn.long.ends[0][2] - FRONT[2]) / 12) ** 2);
  expect(narrowing).toBeLessThan(0.95);
  expect(await lengthsOf("1a")).toEqual(near(40 * narrowing, 30 * narrowing));

  await pressKeys(app, "e");
  await hand.drag([FRONT[0] + 12, FRONT[1] + 5]);
  const alert = app.section("Volumes").getByRole("alert");
  const { cautions, lesions } = await onDisk();
  expect([cautions.length, lesions[0].diameters!.isDragged]).toEqual([1, false]);
  expect(await alert.innerText()).toContain(cautions[0]);

  await pressKeys(app, "q", "Control+z");
  await app.section("Edit").getByText("Undone: Eraser.").waitFor();
  await alert.waitFor({ state: "detached" });
  expect((await onDisk()).lesions[0].diameters).toEqual(redrawn);
  await pressKeys(app, "q");
});

test("three clicks give the midline shift, and its points can be dragged", async () => {
  const hand = await axialHand();
  const row = app.page.getByRole("group", { name: "Midline shift" });
  await row.getByRole("button").click();
  for (const click of [
    [2, -70],
    [2, 70],
    [9, 0],
  ])
    await hand.drag(click);
  expect((await onDisk()).midlineShift).toMatchObject({ shiftMm: expect.closeTo(7, 0), towards: "left" });
  await hand.drag([9, 0], [-3, 0]);
  const shift = (await onDisk()).midlineShift!;
  expect(shift).toMatchObject({ shiftMm: expect.closeTo(5, 0), towards: "right" });
  expect(await row.innerText()).toContain(formatShift(shift));
});

test("undo takes back the last measurement, or the last click of one, and leaves the contours alone", async () => {
  const hand = await axialHand();
  const before = await onDisk();
  await app.button(/^Undo: Midline shift/).click();
  await app.section("Measurements").getByText("Undone: Midline shift.").waitFor();
  expect(await onDisk()).toMatchObject({ midlineShift: { towards: "left" }, volumesMl: before.volumesMl });
  await pressKeys(app, "y");
  await hand.drag([2, -70]);
  await app.page.getByText("2 of 3").waitFor();
  await pressKeys(app, "Control+z");
  await app.page.getByText("1 of 3").waitFor();
  await pressKeys(app, "Escape", "Control+Shift+z");
  await app.section("Measurements").getByText("Redone: Midline shift.").waitFor();
  expect((await onDisk()).midlineShift).toEqual(before.midlineShift);
});

test("the figures still follow an edit after visits to the other steps", async () => {
  const steps = app.page.getByRole("navigation");
  await steps.getByRole("button", { name: "Compare" }).click();
  await app.section("Measurements").waitFor({ state: "detached" });
  await openReport(app);
  await steps.getByRole("button", { name: "Read" }).click();
  await goTo("1b");
  const before = await card("1b").innerText();
  await pressKeys(app, "e");
  await (
    await axialHand()
  ).drag([BACK[0] - 9, BACK[1] - 6], [BACK[0] - 9, BACK[1] + 6], [BACK[0], BACK[1] + 6], [BACK[0], BACK[1] - 6]);
  await pressKeys(app, "q");
  const core = RegExp(`Tumour core\\s+${formatVolume((await onDisk()).lesions[1].volumesMl.core)}`);
  expect(before).not.toMatch(core);
  await textOf("1b").toMatch(core);
});

test("the location, the diameters, the shift and a ruler are all there when the case is opened again", async () => {
  await app.page.getByRole("group", { name: "Midline shift" }).getByRole("button").first().click();
  await pressKeys(app, "m");
  await (await axialHand()).drag([20, -20], [50, 20]);
  await goTo("1b");
  await app.button("Location").click();
  for (const name of ["Parietal", "Temporal"]) await app.button(name).click();
  await pressKeys(app, "Escape");
  await app.button("Parietal").waitFor({ state: "hidden" });
  const before = await onDisk();
  expect(before.lesions.map(formatPlace)).toEqual(["right", "right parietal and temporal"]);
  expect(app.pageErrors).toEqual([]);
  await app.close();

  app = await launch([], [], profile);
  await reopen(app, "Phantom, Saved");
  await app.page.getByRole("tab", { name: "Measurements" }).click();
  await textOf("1b").toContain("Right parietal and temporal");
  await textOf("1a").toContain(formatDiameters(before.lesions[0].diameters!));
  await app.page.getByRole("group", { name: "Midline shift" }).getByRole("button").first().click();
  await settle(app);
  expect(await app.page.getByTestId("shift").innerText()).toBe(formatShift(before.midlineShift!));
  expect(parseFloat(await app.page.getByTestId("ruler").innerText())).toBeCloseTo(50, 0);
  expect(app.pageErrors).toEqual([]);
});
