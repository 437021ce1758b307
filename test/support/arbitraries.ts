import fc from "fast-check";
import { rigidMotion } from "../../src/core/geometry/affine.ts";
import { movedGrid, type Grid } from "../../src/core/geometry/grid.ts";
import { normalise, product, type Vec3 } from "../../src/core/geometry/vector.ts";

const triple = (each: fc.Arbitrary<number>) => fc.tuple(each, each, each) as fc.Arbitrary<Vec3>;

export const wholeVector = (min: number, max: number) => triple(fc.integer({ min, max }));
export const vector = (min: number, max: number) =>
  triple(fc.integer({ min: min * 100, max: max * 100 }).map((n) => n / 100));

export const motion = fc
  .tuple(vector(0.1, 1), fc.integer({ min: -180, max: 180 }), vector(-50, 50))
  .map(([axis, degrees, shift]) => rigidMotion(normalise(axis), degrees, [0, 0, 0], shift));

/** Oblique, with unequal spacing, and of either handedness. */
export const anyGrid: fc.Arbitrary<Grid> = fc
  .tuple(wholeVector(2, 9), vector(0.5, 4), fc.constantFrom(1, -1), motion)
  .map(([size, [a, b, c], hand, pose]) => {
    const axes = [
      [a, 0, 0],
      [0, b, 0],
      [0, 0, c * hand],
    ] as const;
    return movedGrid({ size, voxelToPatient: { origin: [0, 0, 0], axes } }, pose);
  });

/** A small, sparse mask. */
export const anyMask = wholeVector(1, 7).chain((size) =>
  fc
    .array(fc.constantFrom(0, 0, 0, 0, 0, 0, 0, 1), { minLength: product(size), maxLength: product(size) })
    .map((values) => ({ size, data: Uint8Array.from(values) })),
);
