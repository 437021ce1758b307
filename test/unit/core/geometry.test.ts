import fc from "fast-check";
import { expect, test } from "vitest";
import { chain, determinant, mapPoint, rigidMotion } from "../../../src/core/geometry/affine.ts";
import {
  gridCorners,
  patientToVoxel,
  uprightGridAround,
  voxelAt,
  voxelIndex,
} from "../../../src/core/geometry/grid.ts";
import { AXES, distance } from "../../../src/core/geometry/vector.ts";
import { anyGrid, motion, vector } from "../../support/arbitraries.ts";

test("a quarter turn about superior takes left to posterior", () => {
  expect(distance(mapPoint(rigidMotion([0, 0, 1], 90, [1, 1, 1]), [2, 1, 1]), [1, 2, 1])).toBeLessThan(1e-12);
});

test("a motion keeps distances and never mirrors", () => {
  fc.assert(
    fc.property(motion, vector(-99, 99), vector(-99, 99), (move, a, b) => {
      expect(distance(mapPoint(move, a), mapPoint(move, b))).toBeCloseTo(distance(a, b), 9);
      expect(determinant(move)).toBeCloseTo(1, 9);
    }),
  );
});

test("voxel to patient and back is the identity", () => {
  fc.assert(
    fc.property(anyGrid, vector(-20, 20), (grid, voxel) => {
      expect(distance(mapPoint(chain(grid.voxelToPatient, patientToVoxel(grid)), voxel), voxel)).toBeLessThan(1e-9);
    }),
  );
});

test("indices run along x first", () => {
  expect(voxelIndex([5, 7, 3], [1, 2, 1])).toBe(46);
  expect(voxelAt([5, 7, 3], 46)).toEqual([1, 2, 1]);
});

test("an upright grid around another holds all of it", () => {
  fc.assert(
    fc.property(anyGrid, vector(-9, 9), (grid, anchor) => {
      const around = uprightGridAround(gridCorners(grid), 1, anchor);
      for (const voxel of gridCorners(grid).map((corner) => mapPoint(patientToVoxel(around), corner))) {
        for (const i of AXES) expect(voxel[i] > -0.01 && voxel[i] < around.size[i] - 0.99).toBe(true);
      }
    }),
  );
});
