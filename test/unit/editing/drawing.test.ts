import fc from "fast-check";
import { expect, test } from "vitest";
import { sweep, withinRange } from "../../../src/core/editing/brush.ts";
import { growRegion } from "../../../src/core/editing/grow.ts";
import { painted } from "../../../src/core/editing/paint.ts";
import type { Patch } from "../../../src/core/editing/patch.ts";
import { closedSpline, cutThrough, fillPolygon } from "../../../src/core/editing/polygon.ts";
import { apart, toSlicePoint, type SlicePoint } from "../../../src/core/editing/slice.ts";
import { voxelAt } from "../../../src/core/geometry/grid.ts";
import { distance, perAxis, type Vec3 } from "../../../src/core/geometry/vector.ts";
import { findIslands } from "../../../src/core/image/islands.ts";
import { wholeVector } from "../../support/arbitraries.ts";
import { after, anyAxis, anyLabels, changesTo, labelsOf, SIZE } from "../../support/labels.ts";
import { marked } from "../../support/shapes.ts";

const EMPTY = labelsOf([]);
const VOXELS = Array.from(EMPTY.data, (_, i) => voxelAt(SIZE, i));
const maskOf = (selection: Patch) => after(EMPTY, painted(EMPTY, selection, { label: 1 })).data;
const expectSelected = (selection: Patch, holds: (voxel: Vec3, i: number) => boolean) => {
  expect(marked(maskOf(selection)).join()).toBe(marked(VOXELS.map((voxel, i) => Number(holds(voxel, i)))).join());
};

const anyPoint = fc
  .tuple(...[0, 1].map(() => fc.integer({ min: -500, max: 3600 })))
  .map(([x, y]): SlicePoint => [x / 100 + 0.00313, y / 100 + 0.00171]);

test("a dab is a disc or a ball, also at and beyond the grid's edge", () => {
  fc.assert(
    fc.property(
      wholeVector(-6, 34),
      fc.constantFrom(0.5, 1.5, 4.5),
      fc.option(anyAxis, { nil: undefined }),
      (at, radius, flatAlong) =>
        expectSelected(
          sweep(SIZE, at, at, { radius, flatAlong }),
          (voxel) => distance(voxel, at) <= radius && (flatAlong === undefined || voxel[flatAlong] === at[flatAlong]),
        ),
    ),
    { numRuns: 40 },
  );
});

test("the thinnest stroke is one piece that holds every point that the pointer was seen at", () => {
  fc.assert(
    fc.property(fc.array(wholeVector(0, 23), { minLength: 2, maxLength: 5 }), anyAxis, (seen, axis) => {
      const path = seen.map((point) => perAxis((i) => (i === axis ? 7 : point[i])));
      let swept: Patch | undefined;
      path.forEach(
        (to, n) => (swept = sweep(SIZE, path[Math.max(0, n - 1)], to, { radius: 0.5, flatAlong: axis }, swept)),
      );
      const mask = maskOf(swept!);
      const voxels = marked(mask).map((i) => VOXELS[i]);
      expect(findIslands(mask, SIZE).length).toBe(1);
      expect(voxels).toEqual(expect.arrayContaining(path));
      expect(voxels.every((voxel) => voxel[axis] === 7)).toBe(true);
    }),
  );
});

test("a triangle selects the voxels on the inner side of its three edges, in one slice or through all", () => {
  fc.assert(
    fc.property(
      fc.tuple(anyPoint, anyPoint, anyPoint),
      anyAxis,
      fc.integer({ min: -1, max: 31 }),
      (corners, axis, index) => {
        const inside = (voxel: Vec3) => {
          const [x, y] = toSlicePoint(axis, voxel);
          const sides = corners.map(([ax, ay], n) => {
            const [bx, by] = corners[(n + 1) % 3];
            return Math.sign((bx - ax) * (y - ay) - (by - ay) * (x - ax));
          });
          return Math.abs(sides[0] + sides[1] + sides[2]) === 3;
        };
        expectSelected(fillPolygon(SIZE, { axis, index }, corners), (voxel) => voxel[axis] === index && inside(voxel));
        expectSelected(cutThrough(SIZE, axis, corners, "inside"), inside);
        expectSelected(cutThrough(SIZE, axis, corners, "outside"), (voxel) => !inside(voxel));
      },
    ),
    { numRuns: 30 },
  );
});

const circle = (count: number, turns = 1) =>
  Array.from({ length: count * turns }, (_, n): SlicePoint => {
    const angle = (2 * Math.PI * n) / count;
    return [12 + 9.3 * Math.cos(angle), 12 + 9.3 * Math.sin(angle)];
  });

test("an outline drawn twice round is as full as one drawn once", () => {
  const [once, twice] = [1, 2].map((turns) => fillPolygon(SIZE, { axis: 2, index: 3 }, circle(40, turns)));
  expect(marked(twice.data)).toEqual(marked(once.data));
  expect(marked(once.data).length / (Math.PI * 9.3 ** 2)).toBeCloseTo(1, 1);
});

test("a spline runs through its points, and eight of a circle's give that circle", () => {
  const curve = closedSpline(circle(8));
  expect(curve).toEqual(expect.arrayContaining(circle(8)));
  expect(Math.max(...curve.map((point) => Math.abs(apart(point, [12, 12]) - 9.3)))).toBeLessThan(0.1);
});

test("'only over' covers that label alone", () => {
  fc.assert(
    fc.property(anyLabels, fc.constantFrom(0, 1, 2, 4), (labels, onlyOver) => {
      const everything = sweep(SIZE, [9, 9, 9], [9, 9, 9], { radius: 99 });
      const { data } = after(labels, painted(labels, everything, { label: 5, onlyOver }));
      expect(data.every((label, i) => label === (labels.data[i] === onlyOver ? 5 : labels.data[i]))).toBe(true);
    }),
    { numRuns: 20 },
  );
});

test("an intensity range keeps a brush to its values; growing also keeps to what is joined and within reach", () => {
  const blobs = labelsOf([
    [[8, 12, 12], 5, 100],
    [[19, 12, 12], 3, 104],
  ]);
  const image = { grid: blobs.grid, data: Float32Array.from(blobs.data) };
  const dab = sweep(SIZE, [14, 12, 12], [14, 12, 12], { radius: 6 });
  expectSelected(
    withinRange(SIZE, dab, image.data, [102, 110]),
    (voxel, i) => image.data[i] === 104 && distance(voxel, [14, 12, 12]) <= 6,
  );
  expectSelected(
    growRegion(image, [11, 12, 12], 10, { radius: 7 }),
    (voxel, i) => image.data[i] === 100 && distance(voxel, [11, 12, 12]) <= 7,
  );
  expect(changesTo(EMPTY, growRegion(image, [-1, 12, 12], 500, { radius: 7 }))).toEqual([]);
});
