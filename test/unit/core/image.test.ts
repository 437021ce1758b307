import fc from "fast-check";
import { expect, test } from "vitest";
import { mapPoint } from "../../../src/core/geometry/affine.ts";
import { gridCentre, patientToVoxel, uprightGrid, voxelAt, voxelCount } from "../../../src/core/geometry/grid.ts";
import type { Grid } from "../../../src/core/geometry/grid.ts";
import { AXES, distance, dot, perAxis, subtract, type Vec3 } from "../../../src/core/geometry/vector.ts";
import { squaredDistancesMm } from "../../../src/core/image/distance.ts";
import { findIslands } from "../../../src/core/image/islands.ts";
import { percentiles } from "../../../src/core/image/percentiles.ts";
import { resampleNearest } from "../../../src/core/image/resample-nearest.ts";
import { resample } from "../../../src/core/image/resample.ts";
import { occupiedBox } from "../../../src/core/image/volume.ts";
import { anyGrid, anyMask, vector } from "../../support/arbitraries.ts";
import { marked } from "../../support/shapes.ts";

const place = (grid: Grid, index: number) => mapPoint(grid.voxelToPatient, voxelAt(grid.size, index));
const ramp = (grid: Grid) => ({
  grid,
  data: Float32Array.from({ length: voxelCount(grid) }, (_, i) => dot(place(grid, i), [1, 2, -3])),
});

test("resampling keeps each value at its place in the patient, and marks what lies outside", () => {
  fc.assert(
    fc.property(anyGrid, (grid) => {
      const target = uprightGrid([12, 12, 12], subtract(gridCentre(grid), [2.75, 2.75, 2.75]), 0.5);
      const expected = ramp(target).data;
      resample(ramp(grid), target, NaN).data.forEach((value, i) => {
        const voxel = mapPoint(patientToVoxel(grid), place(target, i));
        const depth = Math.min(...AXES.flatMap((axis) => [voxel[axis], grid.size[axis] - 1 - voxel[axis]]));
        if (depth >= 0) expect(Math.abs(value - expected[i])).toBeLessThan(1e-3);
        if (depth < -0.501) expect(value).toBeNaN();
      });
    }),
    { numRuns: 25 },
  );
});

test("a finer source is averaged, without a shift", () => {
  const fine = ramp(uprightGrid([40, 40, 40], [0, 0, 0], 0.25));
  fine.data.forEach((_, i) => (fine.data[i] += i % 2 === 0 ? 50 : -50));
  const target = uprightGrid([4, 4, 4], [2, 2, 2], 1);
  const expected = ramp(target).data;
  resample(fine, target).data.forEach((value, i) => expect(value).toBeCloseTo(expected[i], 3));
});

test("nearest resampling onto a mirrored grid reverses the voxels", () => {
  const grid = uprightGrid([3, 1, 1], [10, 0, 0], 1);
  const [, y, z] = grid.voxelToPatient.axes;
  const mirrored: Grid = { size: [4, 1, 1], voxelToPatient: { origin: [12, 0, 0], axes: [[-1, 0, 0], y, z] } };
  expect([...resampleNearest({ grid, data: Uint8Array.of(1, 2, 4) }, mirrored, Uint8Array).data]).toEqual([4, 2, 1, 0]);
});

test("islands share out the mask, each connected and none touching another", () => {
  fc.assert(
    fc.property(anyMask, ({ size, data }) => {
      const touch = (a: number, b: number) => distance(voxelAt(size, a), voxelAt(size, b)) < 2;
      const islands = findIslands(data, size);
      expect(islands.flatMap(({ indices }) => [...indices]).sort((a, b) => a - b)).toEqual(marked(data));
      for (const { indices, box } of islands) {
        const others = marked(data).filter((i) => !indices.includes(i));
        const reached = new Set([indices[0]]);
        for (const i of reached) for (const j of indices) if (touch(i, j)) reached.add(j);
        expect(reached.size).toBe(indices.length);
        expect(others.some((i) => indices.some((j) => touch(i, j)))).toBe(false);
        const alone = data.map((_, i) => +indices.includes(i));
        expect(occupiedBox({ grid: uprightGrid(size, [0, 0, 0], 1), data: alone })).toEqual(box);
      }
    }),
  );
});

test("the distance transform equals a search of all voxels", () => {
  fc.assert(
    fc.property(anyMask, vector(0.4, 5), ({ size, data }, spacing) => {
      const at = (index: number): Vec3 => perAxis((i) => voxelAt(size, index)[i] * spacing[i]);
      squaredDistancesMm(data, size, spacing).forEach((square, i) => {
        expect(Math.sqrt(square)).toBeCloseTo(Math.min(...marked(data).map((j) => distance(at(i), at(j)))), 3);
      });
    }),
  );
});

test("percentiles are the sorted values at their ranks", () => {
  fc.assert(
    fc.property(fc.array(fc.integer({ min: -50, max: 50 }), { minLength: 101, maxLength: 101 }), (values) => {
      const sorted = Float32Array.from(values).sort();
      expect(percentiles(Float32Array.from(values), [0, 37, 100])).toEqual([sorted[0], sorted[37], sorted[100]]);
    }),
  );
});
