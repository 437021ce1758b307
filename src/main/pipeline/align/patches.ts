import { mapPoint, type PatientPoint, type Rigid } from "../../../core/geometry/affine.ts";
import { movedGrid, voxelAt, voxelIndex, type Grid } from "../../../core/geometry/grid.ts";
import { add, AXES, perAxis, product, scale, type Vec3 } from "../../../core/geometry/vector.ts";
import { resample } from "../../../core/image/resample.ts";
import type { Mask, Volume } from "../../../core/image/volume.ts";
import { gridAround } from "./masks.ts";

const STEP_MM = 2;
const SIDE = 5;
export const PATCH_VOXELS = SIDE ** 3;

/**
 * A cube of 10 mm of the reference. So small a cube seldom holds more than two tissues, so another sequence's values in
 * it are close to a straight-line function of the reference's, whatever the contrasts and the coil's shading.
 */
export interface Patch {
  readonly centre: PatientPoint;
  /** Wholly inside the brain, so that the brain's outline plays no part in it. */
  readonly deep: boolean;
  readonly first: number;
  /** With a mean of 0 and a length of 1. */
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

/** Fills `values` with a patch's voxels less their mean, and returns their length: NaN where data are missing. */
export function readCentred(data: Float32Array, first: number, offsets: Int32Array, values: Float32Array): number {
  let sum = 0;
  for (let i = 0; i < PATCH_VOXELS; i++) sum += values[i] = data[first + offsets[i]];
  for (let i = 0; i < PATCH_VOXELS; i++) values[i] -= sum / PATCH_VOXELS;
  return Math.sqrt(inner(values, values));
}

function describePatch(
  { grid, data }: Volume<Float32Array>,
  first: number,
  offsets: Int32Array,
): Pick<Patch, "values" | "slopes" | "stiffness"> | undefined {
  const [values, behind] = [new Float32Array(PATCH_VOXELS), new Float32Array(PATCH_VOXELS)];
  const length = readCentred(data, first, offsets, values);
  for (let i = 0; i < PATCH_VOXELS; i++) values[i] /= length;
  const slopes = [1, grid.size[0], grid.size[0] * grid.size[1]].map((stride) => {
    const slope = new Float32Array(PATCH_VOXELS);
    readCentred(data, first + stride, offsets, slope);
    readCentred(data, first - stride, offsets, behind);
    for (let i = 0; i < PATCH_VOXELS; i++) slope[i] = (slope[i] - behind[i]) / (2 * STEP_MM * length);
    const along = inner(slope, values);
    for (let i = 0; i < PATCH_VOXELS; i++) slope[i] -= along * values[i];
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
  const offsets = Int32Array.from({ length: PATCH_VOXELS }, (_, i) =>
    voxelIndex(grid.size, voxelAt([SIDE, SIDE, SIDE], i)),
  );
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
    const length = readCentred(data, patch.first, offsets, values);
    if (!(length > 0)) continue;
    for (let i = 0; i < PATCH_VOXELS; i++) values[i] /= length;
    visit(patch, inner(values, patch.values), values);
  }
}
