import fc from "fast-check";
import { expect, test } from "vitest";
import { rigidMotion } from "../../../src/core/geometry/affine.ts";
import { movedGrid, voxelVolumeMl } from "../../../src/core/geometry/grid.ts";
import { add, normalise, scale } from "../../../src/core/geometry/vector.ts";
import { writeSeries } from "../../../src/main/demo/write-series.ts";
import { makeThumbnail } from "../../../src/main/intake/index.ts";
import {
  expectSameVolume,
  framesOf,
  loadOnly,
  positionOf,
  scanOnly,
  smallVolume,
  writeEnhanced,
} from "../../support/intake.ts";
import { scratchFolders } from "../../support/scratch.ts";

const scratch = scratchFolders();
const volume = smallVolume();

test("any orientation and pixel shape, whatever the instance numbers and slice thickness say", async () => {
  const size = fc.integer({ min: 30, max: 600 }).map((value) => value / 100);
  const component = fc.integer({ min: -9, max: 9 });
  const numbers = fc.array(fc.integer({ min: 0, max: 5 }), { minLength: 8, maxLength: 8 });
  const property = fc.asyncProperty(
    fc.tuple(size, size, size),
    component,
    component,
    fc.nat(359),
    numbers,
    async (spacingMm, x, y, degrees, order) => {
      const { grid, data } = smallVolume({ spacingMm });
      const turned = { grid: movedGrid(grid, rigidMotion(normalise([x, y, 1]), degrees, [0, 0, 0])), data };
      const folder = scratch();
      await writeSeries(folder, turned, {
        perSlice: (z) => ({ InstanceNumber: order[z], SliceThickness: 9, SpacingBetweenSlices: 7 }),
      });
      expectSameVolume(await loadOnly(folder), turned);
    },
  );
  await fc.assert(property, { numRuns: 25 });
});

test.each([
  ["runs against its normal", (step: readonly [number, number, number]) => scale(step, -1)],
  ["is sheared", (step: readonly [number, number, number]) => add(step, [0.5, 1, 0])],
])("a stack that %s", async (_, change) => {
  const { origin, axes } = volume.grid.voxelToPatient;
  const changed = {
    ...volume,
    grid: { ...volume.grid, voxelToPatient: { origin, axes: [axes[0], axes[1], change(axes[2])] as const } },
  };
  const folder = scratch();
  await writeSeries(folder, changed);
  expectSameVolume(await loadOnly(folder), changed);
});

test("cosines rounded to three places and positions to one keep the voxel volume", async () => {
  const folder = scratch();
  await writeSeries(folder, volume, {
    perSlice: (z) => ({
      ImageOrientationPatient: [1, 0, 0, 0, 0.978, z % 2 ? 0.208 : 0.207],
      ImagePositionPatient: positionOf(volume.grid, z).map((mm) => Number(mm.toFixed(1))),
    }),
  });
  const loaded = await loadOnly(folder);
  expectSameVolume(loaded, volume, { toleranceMm: 0.1 });
  expect(voxelVolumeMl(loaded.grid) / voxelVolumeMl(volume.grid)).toBeCloseTo(1, 2);
});

test("Enhanced MR with shuffled frames and a slope for each", async () => {
  const frames = framesOf(volume).map((frame) => ({
    ...frame,
    groups: { PixelValueTransformationSequence: [{ RescaleSlope: frame.z + 1, RescaleIntercept: -frame.z }] },
  }));
  const folder = scratch();
  await writeEnhanced(
    folder,
    [5, 0, 7, 2, 1, 6, 3, 4].map((z) => frames[z]),
  );
  const data = Float32Array.from(volume.data, (value, i) => value * (Math.floor(i / 120) + 1) - Math.floor(i / 120));
  expectSameVolume(await loadOnly(folder), { ...volume, data });
});

test("a thumbnail has square pixels and the patient's right on the left, however the slices are stored", async () => {
  const { grid } = smallVolume({ tiltDegrees: 0, size: [20, 10, 5], spacingMm: [1, 4, 3] });
  const rightFrontIsBright = Uint16Array.from({ length: 1000 }, (_, i) => (i % 20 < 10 && i % 200 < 100 ? 900 : 10));
  for (const degrees of [0, 90, 180]) {
    const [folder, turn] = [scratch(), rigidMotion([0, 0, 1], degrees, [0, 0, 0])];
    await writeSeries(folder, { grid: movedGrid(grid, turn), data: rightFrontIsBright });
    const { width, height, grey } = await makeThumbnail((await scanOnly(folder)).source);
    expect([width, height]).toEqual(degrees === 90 ? [160, 80] : [80, 160]);
    const corners = [0, width - 1, width * height - 1, width * (height - 1)].map((i) => grey[i]);
    expect(corners).toEqual([0, 1, 2, 3].map((corner) => (corner === degrees / 90 ? 255 : 0)));
  }
});
