import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { afterAll, beforeAll, expect, test } from "vitest";
import { distance, type Vec3 } from "../../src/core/geometry/vector.ts";
import { REGION_NAMES, REGIONS } from "../../src/core/labels.ts";
import { REGULATORY_NOTICE } from "../../src/core/notice.ts";
import { formatVolume } from "../../src/core/volumes.ts";
import { TUMOURS } from "../../src/main/demo/paint-tumour.ts";
import { scratchFolders } from "../support/scratch.ts";
import { exportTo } from "./support/export.ts";
import { launch, type Workstation } from "./support/launch.ts";
import { crosshairMm, drag, look, marksOf, middleOf, view, volumesShown } from "./support/screen.ts";
import { isBlue, isGreen, isOverlay, isRed, isYellow } from "./support/screen.ts";

const newFolder = scratchFolders();
const [TUMOUR] = TUMOURS.typical;
let app: Workstation;
const press = (key: string) => app.page.keyboard.press(key);
const toLesion = () => app.button(/^Lesion 1/).click();

beforeAll(async () => void (app = await launch()));
afterAll(() => app.close());

test("three clicks lead from the welcome screen, through the check, to the volumes", async () => {
  await app.page.getByText(REGULATORY_NOTICE).waitFor();
  await app.button(/demo study/).click();
  await app.button("Segment").click();

  await app.section("Registration").waitFor();
  expect(await app.button("Read").isDisabled()).toBe(true);
  expect(await app.page.getByRole("img", { name: /view of .* and contrast T1/ }).count()).toBe(9);
  expect((await look(app, "axial")).spots(isBlue).length).toBeGreaterThan(200);
  await app.button("Accept and read").click();

  const volumes = await volumesShown(app);
  expect(Object.keys(volumes)).toEqual(REGIONS.map((region) => REGION_NAMES[region]));
  const coreMl = ((4 / 3) * Math.PI * TUMOUR.coreRadiusMm ** 3) / 1000;
  expect(Math.abs(parseFloat(volumes["Tumour core"]) / coreMl - 1)).toBeLessThan(0.25);
  expect(await app.page.getByLabel("How the result was made").innerText()).toMatch(/IResUnet3\+ and SoResU-Net/);
  expect(distance((await crosshairMm(app)) as unknown as Vec3, TUMOUR.centre)).toBeLessThan(TUMOUR.coreRadiusMm);
});

test.each([
  ["axial", ["R", "L", "A", "P"], { x: -1, y: 1 }],
  ["coronal", ["R", "L", "S", "I"], { x: -1, y: -1 }],
  ["sagittal", ["A", "P", "S", "I"], { x: 1, y: -1 }],
])("the right, posterior, superior tumour shows by the matching marks of the %s view", async (plane, marks, side) => {
  expect(await marksOf(app, plane)).toEqual(marks);
  const seen = await look(app, plane);
  const { x, y } = middleOf(seen.spots(isOverlay));
  expect({ x: Math.sign(x - seen.width / 2), y: Math.sign(y - seen.height / 2) }).toEqual(side);
});

test.each(["axial", "coronal", "sagittal"])("the overlay lies on the tumour in every %s sequence", async (plane) => {
  await press("h");
  const coloured = await look(app, plane);
  const [necrosis, ring, oedema] = [isRed, isYellow, isGreen].map(coloured.spots);
  const healthy = coloured.spots(([r, g, b]) => r === g && g === b && g > 40);
  await press("o");
  const grey = async (key: string) => {
    await press(key);
    const seen = await look(app, plane);
    expect(seen.spots(isOverlay)).toEqual([]);
    const [inNecrosis, inRing, inOedema, elsewhere] = [necrosis, ring, oedema, healthy].map(seen.greyOf);
    return { inNecrosis, inRing, inOedema, elsewhere };
  };
  const [t1, t2, flair, t1c] = [await grey("1"), await grey("3"), await grey("4"), await grey("2")];
  await press("o");
  await press("h");
  expect(t1c.inRing).toBeGreaterThan(1.6 * Math.max(t1c.inNecrosis, t1c.inOedema));
  expect(t1.inNecrosis).toBeLessThan(0.8 * t1.inRing);
  expect(t2.inNecrosis).toBeGreaterThan(1.2 * t2.inRing);
  expect(flair.inOedema).toBeGreaterThan(1.3 * flair.elsewhere);
});

test("a click, the wheel and the arrow keys move the crosshair in all three views", async () => {
  const start = await crosshairMm(app);
  const { width, height } = await look(app, "axial");
  await view(app, "axial").click({ position: { x: width * 0.7, y: height * 0.3 } });
  const [x, y, z] = await crosshairMm(app);
  expect([x > 20, y < -20, z]).toEqual([true, true, start[2]]);
  expect((await look(app, "sagittal")).spots(isOverlay)).toEqual([]);

  await app.page.mouse.wheel(0, 120);
  await expect.poll(async () => (await crosshairMm(app))[2]).toBeCloseTo(z - 1);
  await view(app, "coronal").hover();
  await press("PageUp");
  expect((await crosshairMm(app))[1]).toBeCloseTo(y + 10);

  await toLesion();
  expect(await crosshairMm(app)).toEqual(start);
});

test("pan, zoom and window move the image and its overlay together, and R undoes them", async () => {
  const first = await look(app, "axial");
  const tumour = first.spots(isOverlay);
  await drag(app, "axial", { x: 40, y: -30 }, "middle");
  const panned = middleOf((await look(app, "axial")).spots(isOverlay));
  expect(panned.x - middleOf(tumour).x).toBeCloseTo(40, 0);
  expect(panned.y - middleOf(tumour).y).toBeCloseTo(-30, 0);
  await press("+");
  expect((await look(app, "axial")).spots(isOverlay).length / tumour.length).toBeCloseTo(1.25 ** 2, 1);
  await press("r");
  await drag(app, "axial", { x: 0, y: 80 }, "right");
  expect((await look(app, "axial")).greyOf()).toBeLessThan(0.8 * first.greyOf());
  await press("r");
  expect((await look(app, "axial")).greyOf()).toBeCloseTo(first.greyOf(), 1);
});

test("disagreement and the colour-blind palette show when asked for", async () => {
  const magenta = async () => (await look(app, "axial")).spots(([r, g, b]) => r > g + 40 && b > g + 40).length;
  expect(await magenta()).toBe(0);
  await app.button("Disagreement").click();
  expect(await magenta()).toBeGreaterThan(0);
  await press("d");
  await app.button("Overlay style").click();
  await app.page.getByLabel("Colour-blind palette").click();
  const seen = await look(app, "axial");
  expect(seen.spots(isGreen).length).toBeLessThan(seen.spots(isYellow).length / 10);
  await app.page.getByLabel("Colour-blind palette").click();
  await press("Escape");
});

test("exported results hold the volumes on the screen, and never replace earlier ones", async () => {
  const folder = newFolder();
  expect(await exportTo(app, folder)).toContain(`exported to ${folder}`);
  const { volumesMl } = JSON.parse(readFileSync(join(folder, "measurements.json"), "utf8"));
  expect(Object.values(await volumesShown(app))).toEqual(REGIONS.map((region) => formatVolume(volumesMl[region])));
  expect(await exportTo(app, folder)).toContain(`exported to ${join(folder, "Gliometer results")}`);
  expect(readdirSync(join(folder, "Gliometer results"))).toContain("segmentation.nii.gz");
});

test("opening something else leaves nothing of the last study", async () => {
  const [lister] = await app.engines("intake");
  await app.drop(newFolder());
  await app.page.getByText("No DICOM or NIfTI images were found").waitFor();
  expect(await app.page.locator("canvas").count()).toBe(0);
  expect([await app.button("Check").isDisabled(), await app.button("Read").isDisabled()]).toEqual([true, true]);
  await expect.poll(() => app.engines("intake")).not.toContain(lister);
  expect(app.pageErrors).toEqual([]);
});
