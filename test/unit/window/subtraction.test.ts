import { expect, test } from "vitest";
import { mapPoint } from "../../../src/core/geometry/affine.ts";
import { uprightGrid, voxelAt, voxelCount, type Grid } from "../../../src/core/geometry/grid.ts";
import { distance, type Vec3 } from "../../../src/core/geometry/vector.ts";
import { pictureValueAt, slicePicture, toLevel } from "../../../src/core/imaging/picture.ts";
import { toSequence } from "../../../src/core/imaging/sequence.ts";
import { subtractionPicture } from "../../../src/renderer/imaging/subtraction.ts";
import { valueAt } from "../../../src/core/imaging/value-at.ts";

const [ENHANCING, BLOOD, TISSUE, BEYOND_T1]: Vec3[] = [
  [-12, 6, 0],
  [12, -8, 0],
  [0, 16, 0],
  [0, 28, 0],
];
const grid = uprightGrid([64, 64, 32], [-32, -32, -16], 1);

const scan = (on: Grid, gain: number, enhancement: number) => {
  const data = Float32Array.from({ length: voxelCount(on) }, (_, i) => {
    const point = mapPoint(on.voxelToPatient, voxelAt(on.size, i));
    return gain * (100 + (distance(point, BLOOD) < 6 ? 150 : 0) + (distance(point, ENHANCING) < 6 ? enhancement : 0));
  });
  return toSequence({ grid: on, data });
};

test("enhancement stays and blood cancels, though the two series differ in gain and grid", () => {
  const brain = { grid, data: new Uint8Array(voxelCount(grid)).fill(1) };
  const picture = subtractionPicture(
    scan(grid, 1, 90),
    scan(uprightGrid([32, 28, 16], [-32, -32, -16], 2), 7, 0),
    brain,
  );
  expect(pictureValueAt(picture, ENHANCING)).toBeCloseTo(90);
  expect(pictureValueAt(picture, BLOOD)).toBeCloseTo(0);
  expect(pictureValueAt(picture, BEYOND_T1)).toBeUndefined();

  const slice = slicePicture(picture, "axial", 0);
  const [enhancing, blood, tissue, beyond] = [ENHANCING, BLOOD, TISSUE, BEYOND_T1].map((point) =>
    valueAt(slice, point)!,
  );
  expect(Math.abs(blood - tissue)).toBeLessThan(2);
  expect(enhancing).toBeGreaterThan(toLevel(0.5));
  expect(beyond).toBeLessThanOrEqual(toLevel(0));
});
