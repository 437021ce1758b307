import fc from "fast-check";
import { applyDifference } from "../../src/core/editing/difference.ts";
import { differenceTo } from "../../src/core/editing/paint.ts";
import type { Patch } from "../../src/core/editing/patch.ts";
import { uprightGrid, voxelAt } from "../../src/core/geometry/grid.ts";
import { product, type Vec3 } from "../../src/core/geometry/vector.ts";
import { islandsOf } from "../../src/core/image/islands.ts";
import { markedIndices, type Volume } from "../../src/core/image/volume.ts";
import { ROLES } from "../../src/core/roles.ts";
import type { Segmentation } from "../../src/core/segmentation.ts";
import { describeLesion } from "../../src/main/pipeline/tumour/describe-lesion.ts";
import { wholeVector } from "./arbitraries.ts";
import { ball, marked } from "./shapes.ts";

export type Labels = Volume<Uint8Array>;
export type Ball = readonly [centre: Vec3, radius: number, label: number];

/** Unequal on every axis, so that no two can be swapped unnoticed. */
export const SIZE: Vec3 = [31, 27, 24];

/** Later balls cover earlier ones. */
export function labelsOf(balls: readonly Ball[], size = SIZE): Labels {
  const data = new Uint8Array(product(size));
  for (const [centre, radius, label] of balls) for (const i of ball(size, centre, radius)) data[i] = label;
  return { grid: uprightGrid(size, [-7, 5, 11], 1), data };
}

export const anyAxis = fc.constantFrom(0 as const, 1 as const, 2 as const);

export const anyLabels = fc
  .array(fc.tuple(wholeVector(0, 24), fc.integer({ min: 1, max: 7 }), fc.constantFrom(1, 2, 4)), { maxLength: 6 })
  .map((balls) => labelsOf(balls));

export function modelOf(labels: Labels): Segmentation {
  const { grid, data } = labels;
  const none = new Uint8Array(data.length);
  return {
    labels,
    disagreement: { grid, data: none },
    lesions: islandsOf(markedIndices(data), grid.size).map(({ indices }) => describeLesion(indices, labels, [], ROLES)),
    roles: ROLES,
    networks: [],
    probabilities: [[data.map((label) => (label === 0 ? 0 : 200)), none, none]],
    provider: "cpu",
    notes: [],
  };
}

/** A copy of the labels after an operation. */
export function after(labels: Labels, wanted: Patch | undefined): Labels {
  const data = labels.data.slice();
  if (wanted) applyDifference(data, differenceTo(labels, wanted, []));
  return { grid: labels.grid, data };
}

export const changesTo = (labels: Labels, wanted: Patch | undefined) => {
  const { data } = after(labels, wanted);
  return marked(data.map((label, i) => Number(label !== labels.data[i]))).map((i) => ({
    voxel: voxelAt(labels.grid.size, i),
    from: labels.data[i],
    to: data[i],
  }));
};
