import { mapPoint, type PatientPoint, type Rigid } from "../../../core/geometry/affine.ts";
import { movedGrid, voxelAt, voxelIndex, type Grid } from "../../../core/geometry/grid.ts";
import { add, AXES, perAxis, product, scale, type Vec3 } from "../../../core/geometry/vector.ts";
import { resample } from "../../../core/image/resample.ts";
import type { Mask, Volume } from "../../../core/image/volume.ts";
import { gridAround } from "./masks.ts";

const STEP_MM = 2;
const SIDE = 5;
const CUBE: Vec3 = [SIDE, SIDE, SIDE];
const PATCH_VOXELS = SIDE ** 3;

/**
 * A cube of 10 mm of the reference. So small a cube seldom holds more than two tissues, so another sequence's values in
 * it are close to a straight-line function of the reference's, whatever the contrasts and the coil's shading.
 */
export interface Patch {
  readonly centre: PatientPoint;
  /** Wholly inside the brain, so that the brain's outline plays no part in it. */
  readonly deep: boolean;
  readonly first: number;
  /** The detail, scaled to a length of 1. */
  readonly values: Float32Array;
  /** How `values` change for each mm along x, y and z. */
  readonly slopes: readonly Float32Array[];
  /** The slopes' products with each other. */
  readonly stiffness: readonly Vec3[];
}

export interface Patchwork {
  readonly grid: Grid;
  /** From a patch's first voxel to each of its voxels. */
  readonly offsets: Int32Array;
  readonly patches: readonly Patch[];
}

export function inner(a: Float32Array, b: Float32Array): number {
  let sum = 0;
  for (let i = 0; i < PATCH_VOXELS; i++) sum += a[i] * b[i];
  return sum;
}

/** A constant and a ramp along each axis, each of length 1 and at right angles to the others. */
const TRENDS = [() => 1, ...AXES.map((axis) => (i: number) => voxelAt(CUBE, i)[axis] - (SIDE - 1) / 2)].map(
  (valueAt) => {
    const trend = Float32Array.from({ length: PATCH_VOXELS }, (_, i) => valueAt(i));
    const length = Math.sqrt(inner(trend, trend));
    return trend.map((value) => value / length);
  },
);

function removePart(values: Float32Array, unit: Float32Array): void {
  const part = inner(values, unit);
  for (let i = 0; i < PATCH_VOXELS; i++) values[i] -= part * unit[i];
}

/**
 * Fills `values` with a patch's detail, and returns its length: NaN where data are missing. The mean and the trend go,
 * as they match in any two brains.
 */
function readDetail(data: Float32Array, first: number, offsets: Int32Array, values: Float32Array): number {
  for (let i = 0; i < PATCH_VOXELS; i++) values[i] = data[first + offsets[i]];
  for (const trend of TRENDS) removePart(values, trend);
  return Math.sqrt(inner(values, values));
}

function describePatch(
  { grid, data }: Volume<Float32Array>,
  first: number,
  offsets: Int32Array,
): Pick<Patch, "values" | "slopes" | "stiffness"> | undefined {
  const [values, behind] = [new Float32Array(PATCH_VOXELS), new Float32Array(PATCH_VOXELS)];
  const length = readDetail(data, first, offsets, values);
  for (let i = 0; i < PATCH_VOXELS; i++) values[i] /= length;
  const slopes = [1, grid.size[0], grid.size[0] * grid.size[1]].map((stride) => {
    const slope = new Float32Array(PATCH_VOXELS);
    readDetail(data, first + stride, offsets, slope);
    readDetail(data, first - stride, offsets, behind);
    for (let i = 0; i < PATCH_VOXELS; i++) slope[i] = (slope[i] - behind[i]) / (2 * STEP_MM * length);
    removePart(slope, values);
    return slope;
  });
  const stiffness = slopes.map((slope) => perAxis((i) => inner(slope, slopes[i])));
  return AXES.every((i) => Number.isFinite(stiffness[i][i])) ? { values, slopes, stiffness } : undefined;
}

/** Tiles the reference's brain with patches. Those that are flat or lack data are left out. */
export function cutPatches(reference: Volume, brain: Mask): Patchwork {
  const grid = gridAround(brain, 3 * STEP_MM, STEP_MM, brain.grid.voxelToPatient.origin);
  const image = resample(reference, grid, NaN);
  const inside = resample(brain, grid).data;
  const offsets = Int32Array.from({ length: PATCH_VOXELS }, (_, i) => voxelIndex(grid.size, voxelAt(CUBE, i)));
  const counts = perAxis((i) => Math.floor((grid.size[i] - 2) / SIDE));
  const patches: Patch[] = [];
  for (let tile = 0; tile < product(counts); tile++) {
    const corner = add(scale(voxelAt(counts, tile), SIDE), [1, 1, 1]);
    const first = voxelIndex(grid.size, corner);
    const share = offsets.reduce((sum, offset) => sum + inside[first + offset], 0) / PATCH_VOXELS;
    const patch = share > 0.25 && describePatch(image, first, offsets);
    const centre = mapPoint(
      grid.voxelToPatient,
      perAxis((i) => corner[i] + (SIDE - 1) / 2),
    );
    if (patch) patches.push({ ...patch, first, centre, deep: share > 0.999 });
  }
  return { grid, offsets, patches };
}

/** Visits each patch that a sequence has data in, with the sequence's values there scaled like the patch's own. */
export function comparePatches(
  { grid, offsets, patches }: Patchwork,
  moving: Volume,
  toReference: Rigid,
  visit: (patch: Patch, correlation: number, values: Float32Array) => void,
): void {
  const { data } = resample({ grid: movedGrid(moving.grid, toReference), data: moving.data }, grid, NaN);
  const values = new Float32Array(PATCH_VOXELS);
  for (const patch of patches) {
    const length = readDetail(data, patch.first, offsets, values);
    if (!(length > 0)) continue;
    for (let i = 0; i < PATCH_VOXELS; i++) values[i] /= length;
    visit(patch, inner(values, patch.values), values);
  }
}
