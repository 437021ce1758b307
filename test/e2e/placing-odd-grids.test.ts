import { join } from "node:path";
import { afterAll, beforeAll, expect, test } from "vitest";
import { chain, mapPoint, rigidMotion } from "../../src/core/geometry/affine.ts";
import { voxelAt, voxelCount, type Grid } from "../../src/core/geometry/grid.ts";
import { distance, normalise, type Vec3 } from "../../src/core/geometry/vector.ts";
import { writeNifti } from "../support/cases.ts";
import { scratchFolders } from "../support/scratch.ts";
import { launch, type Workstation } from "./support/launch.ts";
import { crosshairMm, look, middleOf, view, type Rgb } from "./support/screen.ts";

const folder = scratchFolders()();
const BALL: Vec3 = [8.3, -1.6, 9.2];
const isBall = ([red]: Rgb) => red > 100;
let app: Workstation;

/** Oblique, sheared and left-handed. */
const grid: Grid = {
  size: [90, 80, 50],
  voxelToPatient: chain(
    // prettier-ignore
    { origin: [-55, -48, 50], axes: [[1, 0, 0], [0, 1.2, 0], [0.4, 0, -2]] },
    rigidMotion(normalise([1, 2, 3]), 20, [0, 0, 0]),
  ),
};

beforeAll(async () => {
  const data = Float32Array.from({ length: voxelCount(grid) }, (_, i) => {
    const fromBallMm = distance(mapPoint(grid.voxelToPatient, voxelAt(grid.size, i)), BALL);
    return 1e-3 * (1 + 20 / (1 + Math.exp(fromBallMm - 12)));
  });
  for (const name of ["t1ce", "t2"]) await writeNifti(join(folder, `ball_${name}.nii.gz`), { grid, data });
  app = await launch([folder], ["--force-device-scale-factor=1.25"]);
});
afterAll(() => app.close());

test("a scan that is not a head is stopped and cannot be accepted", async () => {
  await app.button("Segment").click();
  await app.button("Run again").waitFor();
  expect(await app.page.getByRole("complementary").innerText()).toMatch(
    /A check has stopped the run.*(Brain extraction|Coverage): /s,
  );
  expect(await app.button("Accept and read").count()).toBe(0);
});

test.each([
  ["axial", (mm: number[]) => [mm[0], mm[1]]],
  ["coronal", (mm: number[]) => [mm[0], -mm[2]]],
  ["sagittal", (mm: number[]) => [mm[1], -mm[2]]],
])("on a dense screen, its ball lies within 0.2 mm of the right place in the %s view", async (plane, onScreen) => {
  await app.button("Contrast T1").click();
  await app.page.keyboard.press("r");
  await view(app, plane).click({ position: middleOf((await look(app, plane)).spots(isBall)) });
  for (const key of "+++++") await app.page.keyboard.press(key);
  const cursor = await crosshairMm(app);
  const box = (selector: string) => view(app, plane).locator(selector).boundingBox();
  const [labels, down, across, bar] = await Promise.all([".labels", ".down", ".across", ".bar"].map(box));
  const pixelsPerMm = bar!.width / parseFloat(await view(app, plane).locator(".bar").innerText());
  await app.page.keyboard.press("h");
  const ball = middleOf((await look(app, plane)).spots(isBall));
  await app.page.keyboard.press("h");
  const [rightMm, downMm] = onScreen(BALL.map((mm, i) => mm - cursor[i]));
  expect(Math.abs((ball.x - (down!.x - labels!.x)) / pixelsPerMm - rightMm)).toBeLessThan(0.2);
  expect(Math.abs((ball.y - (across!.y - labels!.y)) / pixelsPerMm - downMm)).toBeLessThan(0.2);
});
