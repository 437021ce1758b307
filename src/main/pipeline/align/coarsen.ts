import { spacingMm, type Grid } from "../../../core/geometry/grid.ts";
import { perAxis, scale, type Vec3 } from "../../../core/geometry/vector.ts";
import { resampleNearest } from "../../../core/image/resample-nearest.ts";
import { shrink } from "../../../core/image/resample.ts";
import type { Volume } from "../../../core/image/volume.ts";

/** How many voxels along each axis make a step of at most about `stepMm`. */
function voxelsPerStep(grid: Grid, stepMm: number): Vec3 {
  const spacing = spacingMm(grid);
  return perAxis((i) => Math.max(1, Math.min(grid.size[i], Math.floor(stepMm / spacing[i] + 0.1))));
}

/** Averages blocks of voxels. The result stays on the volume's own axes, so it has no corners without data. */
export function coarsen(volume: Volume, stepMm: number): Volume<Float32Array> {
  const { grid, data } = shrink(volume, voxelsPerStep(volume.grid, stepMm));
  return { grid, data: data instanceof Float32Array ? data : new Float32Array(data) };
}

/** Every few voxels as they are, so that zeros stay zeros. */
export function thinOut(volume: Volume, stepMm: number): Volume<Float32Array> {
  const { size, voxelToPatient } = volume.grid;
  const strides = voxelsPerStep(volume.grid, stepMm);
  const grid: Grid = {
    size: perAxis((i) => Math.ceil(size[i] / strides[i])),
    voxelToPatient: { ...voxelToPatient, axes: perAxis((i) => scale(voxelToPatient.axes[i], strides[i])) },
  };
  return resampleNearest(volume, grid, Float32Array);
}
