import fc from "fast-check";
import { expect, test } from "vitest";
import { sweep } from "../../../src/core/editing/brush.ts";
import { applyDifference } from "../../../src/core/editing/difference.ts";
import { disputedPlaces } from "../../../src/core/editing/disagreement.ts";
import { editedSlices } from "../../../src/core/editing/edited-slices.ts";
import { interpolate } from "../../../src/core/editing/interpolate.ts";
import { differenceTo, painted } from "../../../src/core/editing/paint.ts";
import { apart, toSlicePoint, toVoxelPoint, type SlicePoint } from "../../../src/core/editing/slice.ts";
import { thresholdBox } from "../../../src/core/editing/threshold.ts";
import { fillHoles, removeIslands, smooth } from "../../../src/core/editing/tidy.ts";
import { boxHolds, type Box } from "../../../src/core/geometry/box.ts";
import { voxelAt } from "../../../src/core/geometry/grid.ts";
import { add, AXES, distance, type Axis, type Vec3 } from "../../../src/core/geometry/vector.ts";
import { findIslands } from "../../../src/core/image/islands.ts";
import { after, anyAxis, anyLabels, changesTo, labelsOf, SIZE, type Labels } from "../../support/labels.ts";

const MIDDLE: Vec3 = [14, 13, 12];

test.each(AXES)("a tunnel along axis %i is a hole in its slices but not in the volume; a core is none", (axis) => {
  const ring = labelsOf([
    [MIDDLE, 9, 4],
    [MIDDLE, 3, 1],
    [add(MIDDLE, [4, 4, 4]), 0, 0],
  ]);
  const [from, to] = [0, 40].map((index) => toVoxelPoint({ axis, index }, [9, 12]));
  const pierced = after(ring, painted(ring, sweep(SIZE, from, to, { radius: 0.5 }), { label: 0 }));
  expect(changesTo(pierced, fillHoles(pierced, 2))).toEqual([{ voxel: [18, 17, 16], from: 0, to: 2 }]);
  const slice = { axis, index: MIDDLE[axis] };
  expect(changesTo(pierced, fillHoles(pierced, 2, slice))).toEqual([
    { voxel: toVoxelPoint(slice, [9, 12]), from: 0, to: 2 },
  ]);
});

test("removing islands leaves exactly the larger ones", () => {
  fc.assert(
    fc.property(anyLabels, fc.integer({ min: 1, max: 600 }), (labels, least) => {
      const sizes = ({ data }: Labels) => findIslands(data, SIZE).map(({ indices }) => indices.length);
      expect(sizes(after(labels, removeIslands(labels, least)))).toEqual(sizes(labels).filter((size) => size >= least));
    }),
    { numRuns: 40 },
  );
});

test("smoothing takes a spike, and keeps a thin ring and a small nodule", () => {
  const balls = [
    [MIDDLE, 9, 2],
    [MIDDLE, 6.5, 4],
    [MIDDLE, 5, 1],
    [[27, 3, 3], 1.5, 4],
  ] as const;
  const spiked = labelsOf([...balls, [[24, 13, 12], 0, 2]]);
  const changes = changesTo(spiked, smooth(spiked, 1));
  expect(changes).toContainEqual({ voxel: [24, 13, 12], from: 2, to: 0 });
  expect(changes.filter(({ voxel }) => distance(voxel, MIDDLE) > 10)).toEqual([]);
  expect(changes.filter(({ from, to }) => from === 4 && to !== 4).length).toBeLessThan(
    0.15 * spiked.data.filter((label) => label === 4).length,
  );
});

test("smoothing one slice touches no other", () => {
  fc.assert(
    fc.property(anyLabels, anyAxis, fc.integer({ min: -1, max: 31 }), (labels, axis, index) =>
      changesTo(labels, smooth(labels, 2, { axis, index })).every(({ voxel }) => voxel[axis] === index),
    ),
    { numRuns: 30 },
  );
});

/** Dabs discs on slices, then gives what interpolation changes. */
function interpolated(labels: Labels, axis: Axis, discs: [index: number, SlicePoint, radius: number, label: number][]) {
  const edits = discs.map(([index, point, radius, label]) => {
    const at = toVoxelPoint({ axis, index }, point);
    const runs = differenceTo(labels, painted(labels, sweep(SIZE, at, at, { radius, flatAlong: axis }), { label }), []);
    applyDifference(labels.data, runs);
    return runs;
  });
  return changesTo(labels, interpolate(labels, editedSlices(labels, edits)));
}

test.each(AXES)("along axis %i, two rings are joined by a cone whose core stays a core", (axis) => {
  const changes = interpolated(labelsOf([]), axis, [
    [4, [12, 12], 5, 4],
    [4, [12, 12], 2, 1],
    [12, [12, 12], 9, 4],
    [12, [12, 12], 6, 1],
  ]);
  expect([...new Set(changes.map(({ voxel }) => voxel[axis]))].sort((a, b) => a - b)).toEqual([5, 6, 7, 8, 9, 10, 11]);
  const halfway = changes.filter(({ voxel }) => voxel[axis] === 8);
  const radii = (label: number) =>
    halfway.filter(({ to }) => to === label).map(({ voxel }) => apart(toSlicePoint(axis, voxel), [12, 12]));
  expect(Math.abs(Math.max(...radii(4)) - 7)).toBeLessThan(0.6);
  expect(Math.abs(Math.max(...radii(1)) - 4)).toBeLessThan(0.6);
  expect(halfway.length).toBeGreaterThan(Math.PI * 6.6 ** 2);
});

test("erasures are interpolated too, and areas that do not overlap are not joined", () => {
  const trimmed = interpolated(labelsOf([[MIDDLE, 10, 2]]), 2, [
    [9, [22, 13], 4, 0],
    [15, [22, 13], 4, 0],
  ]);
  expect(trimmed).toContainEqual({ voxel: [23, 13, 12], from: 2, to: 0 });
  expect(trimmed.every(({ voxel, to }) => to === 0 && voxel[0] >= 18 && Math.abs(voxel[2] - 12) < 3)).toBe(true);
  expect(
    interpolated(labelsOf([]), 2, [
      [3, [5, 5], 3, 2],
      [9, [20, 20], 3, 2],
    ]),
  ).toEqual([]);
});

test("segmenting a box adds no speck beside a lesion, but keeps one that enhances, was drawn or is all there is", () => {
  const [speck, nodule, drawn]: Vec3[] = [
    [3, 3, 3],
    [25, 3, 3],
    [3, 21, 20],
  ];
  const labels = labelsOf([[drawn, 1, 2]]);
  const sureOf = (...balls: [Vec3, number][]) => labelsOf(balls.map(([at, radius]) => [at, radius, 255])).data;
  const whole = sureOf([MIDDLE, 5], [speck, 1], [nodule, 1], [drawn, 1]);
  const markedIn = (end: Vec3) => {
    const answer = [whole, sureOf([nodule, 1]), sureOf([nodule, 1])];
    const patch = thresholdBox(labels, [answer], { start: [0, 0, 0], end }, { sensitivity: 0.5, replaces: true });
    const changes = changesTo(labels, patch);
    return [MIDDLE, speck, nodule, drawn].map((at) => changes.some(({ voxel }) => distance(voxel, at) === 0));
  };
  expect(markedIn(SIZE)).toEqual([true, false, true, false]);
  expect(markedIn([7, 7, 7])).toEqual([false, true, false, false]);
});

test("more sensitivity only adds, inside the box, and never over a cavity", () => {
  const labels = labelsOf([[[12, 13, 12], 2, 5]]);
  const fading = labels.data.map((_, i) => Math.max(0, 255 - 25 * distance(voxelAt(SIZE, i), MIDDLE)));
  const none = new Uint8Array(fading.length);
  const box: Box = { start: [10, 0, 0], end: [31, 15, 24] };
  const [few, many] = [0.2, 0.8].map((sensitivity) =>
    changesTo(
      labels,
      thresholdBox(
        labels,
        [
          [fading, none, none],
          [none, none, none],
        ],
        box,
        { sensitivity, replaces: true },
      ),
    ),
  );
  expect(many).toEqual(expect.arrayContaining(few));
  expect(
    [few, many].map((changes) => Math.round(Math.max(...changes.map(({ voxel }) => distance(voxel, MIDDLE))))),
  ).toEqual([2, 8]);
  expect(
    many.every(({ voxel, from }) => from === 0 && boxHolds(box, { start: voxel, end: add(voxel, [1, 1, 1]) })),
  ).toBe(true);
});

test("places of disagreement come worst first, one for each, and a lone voxel is none", () => {
  const places = disputedPlaces(
    labelsOf([
      [[5, 5, 5], 2, 1],
      [[22, 19, 15], 4, 1],
      [[28, 1, 1], 0, 1],
    ]),
  );
  expect(places.length).toBe(2);
  expect([places[0], distance(places[1], [5, 5, 5]) <= 2]).toEqual([[22, 19, 15], true]);
  expect(disputedPlaces(labelsOf([]))).toEqual([]);
});
