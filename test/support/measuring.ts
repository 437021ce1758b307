import { currentSegmentation } from "../../src/core/editing/current.ts";
import { initialState } from "../../src/core/editing/step.ts";
import { chain, IDENTITY, invert, mapPoint, rigidMotion, type Rigid } from "../../src/core/geometry/affine.ts";
import { gridCentre, movedGrid, uprightGrid, voxelAt, voxelCount, type Grid } from "../../src/core/geometry/grid.ts";
import { dot, normalise, perAxis, scale, subtract, type Vec3 } from "../../src/core/geometry/vector.ts";
import { resample } from "../../src/core/image/resample.ts";
import { resampleNearest } from "../../src/core/image/resample-nearest.ts";
import type { Mask } from "../../src/core/image/volume.ts";
import { measureWholeCase, type Measuring, type Midline } from "../../src/core/measure/index.ts";
import { fitMidline } from "../../src/core/measure/midline.ts";
import { finish } from "../../src/core/measure/work.ts";
import { ROLES, type Role } from "../../src/core/roles.ts";
import { modelOf, type Labels } from "./labels.ts";

export type Shape = (point: Vec3) => boolean;

/** Around the origin, and unequal on every axis. */
const GRID = uprightGrid([91, 83, 71], [-45, -41, -35], 1);

export const ellipsoid =
  (centre: Vec3, diametersMm: Vec3): Shape =>
  ([x, y, z]) =>
    ((x - centre[0]) / diametersMm[0]) ** 2 +
      ((y - centre[1]) / diametersMm[1]) ** 2 +
      ((z - centre[2]) / diametersMm[2]) ** 2 <=
    0.25;

export const sphere = (centre: Vec3, diameterMm: number) => ellipsoid(centre, [diameterMm, diameterMm, diameterMm]);

export const block =
  (from: Vec3, to: Vec3): Shape =>
  (point) =>
    point.every((place, i) => place >= from[i] && place <= to[i]);

export function turned(shape: Shape, degrees: number): Shape {
  const [cos, sin] = [Math.cos, Math.sin].map((of) => of((degrees * Math.PI) / 180));
  return ([x, y, z]) => shape([cos * x + sin * y, cos * y - sin * x, z]);
}

/** Later shapes cover earlier ones. */
export function drawn(shapes: readonly (readonly [Shape, label: number])[], grid = GRID): Labels {
  const data = new Uint8Array(voxelCount(grid));
  const [x, y, z] = grid.voxelToPatient.origin;
  for (let i = 0; i < data.length; i++) {
    const voxel = voxelAt(grid.size, i);
    for (const [shape, label] of shapes) if (shape([x + voxel[0], y + voxel[1], z + voxel[2]])) data[i] = label;
  }
  return { grid, data };
}

/** Axial slices through the origin, before they are turned about it and shifted. */
export function stack(spacing: Vec3, axis: Vec3 = [1, 0, 0], degrees = 0, shiftMm: Vec3 = [0, 0, 0]): Grid {
  const size = perAxis((i) => 2 * Math.ceil(38 / spacing[i]) + 1);
  const origin = perAxis((i) => (-spacing[i] * (size[i] - 1)) / 2);
  const upright = { size, voxelToPatient: { origin, axes: perAxis((i) => scale(IDENTITY.axes[i], spacing[i])) } };
  return movedGrid(upright, rigidMotion(normalise(axis), degrees, [0, 0, 0], shiftMm));
}

/** A shape as a faultless reader would contour it from `source`: each voxel a mean over itself, cut at half. */
export function scanned(shape: Shape, source: Grid, label: number): Labels {
  const { origin, axes } = source.voxelToPatient;
  const data = new Float32Array(voxelCount(source));
  const samples = 32;
  const isInside = (u: number, v: number, w: number) =>
    shape([
      origin[0] + u * axes[0][0] + v * axes[1][0] + w * axes[2][0],
      origin[1] + u * axes[0][1] + v * axes[1][1] + w * axes[2][1],
      origin[2] + u * axes[0][2] + v * axes[1][2] + w * axes[2][2],
    ]);
  // A lattice that spreads evenly through the voxel and is balanced about its centre.
  const spread = (n: number, stride: number) => (((n * stride) % samples) + 0.5) / samples - 0.5;
  for (let i = 0; i < data.length; i++) {
    const [u, v, w] = voxelAt(source.size, i);
    for (let n = 0; n < samples; n++) {
      if (isInside(u + spread(n, 7), v + spread(n, 13), w + spread(n, 1))) data[i] += 1 / samples;
    }
  }
  const seen = resample({ grid: source, data }, GRID).data;
  return { grid: GRID, data: Uint8Array.from(seen, (share) => (share > 0.5 ? label : 0)) };
}

/** Its midline is x = 0. */
const BRAIN = drawn([
  [ellipsoid([0, 0, 8], [70, 80, 50]), 1],
  [sphere([0, 20, -15], 36), 1],
  [sphere([20, -12, -12], 26), 1],
  [sphere([-20, -12, -12], 26), 1],
]);

export interface Circumstances {
  acquired?: Grid;
  /** As acquired, and its registration. */
  flair?: { grid: Grid; toReference: Rigid };
  brain?: Mask;
  roles?: readonly Role[];
  measuring?: Measuring;
}

export function measurableOf(labels: Labels, { acquired, flair, brain, roles, measuring }: Circumstances = {}) {
  const model = { ...modelOf(labels), roles: roles ?? ROLES };
  const image = { grid: acquired ?? labels.grid };
  return {
    current: currentSegmentation(model, initialState(model)),
    alignment: { brain: brain ?? BRAIN, reference: "t1c" as const, toReference: { flair: flair?.toReference } },
    images: { t1c: image, t2: image, flair: flair ?? image },
    decisions: { measuring },
  };
}

export const measure = (labels: Labels, circumstances?: Circumstances) =>
  measureWholeCase(measurableOf(labels, circumstances));

/** A turn about the foot-to-head axis, then a tilt towards a shoulder, then a nod. */
export const headTurn = (grid: Grid, degrees: Vec3): Rigid =>
  [2, 1, 0].map((axis, n) => rigidMotion(IDENTITY.axes[axis], degrees[n], gridCentre(grid))).reduce(chain);

/** The midline that is fitted to the brain after it has moved, taken back to where the brain was. */
export function midlineAfter(brain: Mask, motion: Rigid): Midline {
  const grid = uprightGrid([220, 230, 210], subtract(gridCentre(brain.grid), [110, 115, 105]), 1);
  const moved = resampleNearest({ grid: movedGrid(brain.grid, motion), data: brain.data }, grid, Uint8Array);
  const { point, left } = finish(fitMidline(moved));
  return { point: mapPoint(invert(motion), point), left: perAxis((i) => dot(motion.axes[i], left)) };
}

export const planeError = (found: Midline, truth: Midline) => ({
  degrees: (Math.acos(Math.min(1, dot(found.left, truth.left))) * 180) / Math.PI,
  offsetMm: Math.abs(dot(subtract(found.point, truth.point), truth.left)),
});
