import fc from "fast-check";
import { expect, test } from "vitest";
import { mapPoint } from "../../../src/core/geometry/affine.ts";
import { wholeBox } from "../../../src/core/geometry/box.ts";
import { uprightGrid, voxelAt, voxelCount } from "../../../src/core/geometry/grid.ts";
import { distance, dot, normalise, subtract, type Vec3 } from "../../../src/core/geometry/vector.ts";
import { eyeOf, project } from "../../../src/renderer/surface/orbit.ts";
import { shadeSurface } from "../../../src/renderer/surface/shade-surface.ts";
import { POINT_LENGTH, surfaceOf } from "../../../src/renderer/surface/surface.ts";

const grid = uprightGrid([64, 72, 56], [-30, -35, -25], 1);
const RADIUS_MM = 10;
/** Label 1 is in front of label 2, and both are on the patient's right, above the middle. */
const CENTRES: Vec3[] = [
  [-15, -18, 12],
  [-15, 20, 12],
];
const labels = {
  grid,
  data: Uint8Array.from({ length: voxelCount(grid) }, (_, i) => {
    const point = mapPoint(grid.voxelToPatient, voxelAt(grid.size, i));
    return 1 + CENTRES.findIndex((centre) => distance(centre, point) <= RADIUS_MM);
  }),
};
const ball = (label: number, stride = 1) => surfaceOf(labels, wholeBox(grid.size), label, stride);

test.each([1, 2])("a ball's surface lies on it, with outward normals, at a stride of %d", (stride) => {
  const { points } = ball(1, stride);
  expect(points.length / POINT_LENGTH).toBeGreaterThan(800 / stride ** 2);
  for (let p = 0; p < points.length; p += POINT_LENGTH) {
    const [x, y, z, ...normal] = points.subarray(p, p + POINT_LENGTH);
    expect(Math.abs(distance([x, y, z], CENTRES[0]) - RADIUS_MM)).toBeLessThanOrEqual(stride);
    expect(dot(normalise(subtract([x, y, z], CENTRES[0])), normal as unknown as Vec3)).toBeGreaterThan(0.97);
  }
});

test.each([
  { aroundDegrees: 0, column: 25, colour: "red" },
  { aroundDegrees: 180, column: 55, colour: "green" },
])("from $aroundDegrees° the nearer ball hides the other, on the correct side", ({ aroundDegrees, column, colour }) => {
  const image = { width: 80, data: new Uint8ClampedArray(4 * 80 * 80) };
  const sheet = { image, depthsMm: new Float32Array(80 * 80).fill(Infinity), pixelsPerMm: 1 };
  const eye = eyeOf({ aroundDegrees, aboveDegrees: 0 }, [0, 0, 0]);
  shadeSurface(ball(1), { colour: "#ff0000", opacity: 1 }, eye, sheet);
  shadeSurface(ball(2), { colour: "#00ff00", opacity: 1 }, eye, sheet);
  const pixel = (x: number, y: number) => [...image.data.subarray(4 * (80 * y + x)).subarray(0, 4)];
  const [red, green] = pixel(column, 28);
  expect({ red, green }[colour]).toBeGreaterThan(200);
  expect(Math.min(red, green)).toBe(0);
  expect([pixel(80 - column, 28)[3], pixel(column, 52)[3]]).toEqual([0, 0]);
});

test("from above, the top of the head is nearest", () => {
  expect(project(eyeOf({ aroundDegrees: 30, aboveDegrees: 90 }, [0, 0, 0]), [0, 0, 50])[2]).toBeCloseTo(-50);
});

test("no gap opens in a surface, from whichever side it is seen", () => {
  const surface = ball(1);
  const angle = (max: number) => fc.integer({ min: -max, max });
  fc.assert(
    fc.property(fc.record({ aroundDegrees: angle(180), aboveDegrees: angle(90) }), (orbit) => {
      const image = { width: 60, data: new Uint8ClampedArray(4 * 60 * 60) };
      const depthsMm = new Float32Array(60 * 60).fill(Infinity);
      shadeSurface(surface, { colour: "#ff0000", opacity: 1 }, eyeOf(orbit, CENTRES[0]), {
        image,
        depthsMm,
        pixelsPerMm: 2,
      });
      const isWithin = (i: number) => Math.hypot((i % 60) - 30, Math.floor(i / 60) - 30) < 1.6 * RADIUS_MM;
      expect(depthsMm.filter((depthMm, i) => isWithin(i) && depthMm === Infinity)).toHaveLength(0);
    }),
  );
});
