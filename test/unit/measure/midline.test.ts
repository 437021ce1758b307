import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { mapPoint } from "../../../src/core/geometry/affine.ts";
import { movedGrid } from "../../../src/core/geometry/grid.ts";
import type { Vec3 } from "../../../src/core/geometry/vector.ts";
import { resampleNearest } from "../../../src/core/image/resample-nearest.ts";
import { LABEL } from "../../../src/core/labels.ts";
import { formatCrossing, formatShift, lesionAt } from "../../../src/core/measure/index.ts";
import { shiftOf, shiftPointsOf } from "../../../src/core/measure/midline-shift.ts";
import { makePhantom } from "../../../src/main/demo/phantom.ts";
import { wholeVector } from "../../support/arbitraries.ts";
import { block, drawn, headTurn, measure, midlineAfter, planeError, sphere } from "../../support/measuring.ts";
import type { Shape } from "../../support/measuring.ts";

const { enhancing, oedema } = LABEL;

describe("the phantom's brain", () => {
  const { brain } = makePhantom({ tumours: [] });
  const { grid } = brain;
  const TRUTH = { point: [0, 0, 0], left: [1, 0, 0] } as const;

  test("gives its midline however the head is turned, tilted and nodded", () => {
    fc.assert(
      fc.property(wholeVector(-30, 30), (degrees) => {
        const error = planeError(midlineAfter(brain, headTurn(grid, degrees)), TRUTH);
        expect(error.degrees).toBeLessThan(2);
        expect(error.offsetMm).toBeLessThan(1);
      }),
      { numRuns: 6 },
    );
  });

  test("gives it with a large piece missing on one side", () => {
    const gone = drawn([[sphere([45, -35, 10], 70), 1]], grid).data;
    const cut = { grid, data: brain.data.map((inside, i) => inside & (gone[i] ^ 1)) };
    const error = planeError(midlineAfter(cut, headTurn(grid, [15, -10, 0])), TRUTH);
    expect(error.degrees).toBeLessThan(2);
    expect(error.offsetMm).toBeLessThan(1.5);
  });

  test("puts a lesion on the patient's side, where a turn has carried it over the middle of the image", () => {
    const [front, back]: Vec3[] = [
      [-14, -55, 10],
      [14, 55, 10],
    ];
    const turn = headTurn(grid, [28, 0, 0]);
    expect([mapPoint(turn, front)[0] > 5, mapPoint(turn, back)[0] < -5]).toEqual([true, true]);
    const labels = drawn(
      [front, back].map((at) => [sphere(mapPoint(turn, at), 14), enhancing]),
      grid,
    );
    const turnedBrain = resampleNearest({ grid: movedGrid(grid, turn), data: brain.data }, grid, Uint8Array);
    const measures = measure(labels, { brain: turnedBrain });
    expect([front, back].map((at) => lesionAt(measures, mapPoint(turn, at))?.side)).toEqual(["right", "left"]);
    expect(measures.crossesMidline).toBe(false);
  });
});

test("a lesion crosses the midline by its bulk, not by a spur or by leaning on it", () => {
  const told = (...shapes: [Shape, number][]) => {
    const [lesion] = measure(drawn(shapes)).lesions;
    return [lesion.side, formatCrossing(lesion)];
  };
  const left: [Shape, number] = [sphere([15, 0, 0], 36), enhancing];
  expect(told(left)).toEqual(["left", undefined]);
  expect(told(left, [block([-20, 0, 0], [0, 0, 0]), enhancing])).toEqual(["left", undefined]);
  expect(told(left, [sphere([-6, 0, 0], 14), enhancing])).toEqual(["left", "crosses the midline"]);
  expect(told([sphere([-6, 0, 0], 14), oedema], left)).toEqual(["left", "T2/FLAIR abnormality crosses the midline"]);
  expect(told([sphere([1, 0, 0], 30), enhancing])).toEqual(["midline", "crosses the midline"]);
  // Far from the centre, the same distance from the plane no longer settles the side.
  expect([0, 38].map((y) => told([sphere([5, y, 0], 4), enhancing])[0])).toEqual(["left", "midline"]);
  expect(told([sphere([-2, 0, 0], 4), enhancing])).toEqual(["midline", undefined]);
});

test("the shift is at right angles to a tilted midline, whatever the order of the clicks", () => {
  const clicks: Vec3[] = [
    [-30, -40, 7],
    [30, 40, 7],
    [-4, 3, 7],
  ];
  fc.assert(
    fc.property(fc.shuffledSubarray(clicks, { minLength: 3 }), (inOrder) => {
      expect(formatShift(shiftOf(shiftPointsOf("axial", inOrder)))).toBe("5.0 mm to the right");
      const mirrored = inOrder.map(([x, y, z]): Vec3 => [-x, z, y]);
      expect(formatShift(shiftOf(shiftPointsOf("coronal", mirrored)))).toBe("5.0 mm to the left");
    }),
    { numRuns: 20 },
  );
});
