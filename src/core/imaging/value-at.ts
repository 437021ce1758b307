import { mapPoint, type PatientPoint } from "../geometry/affine.ts";
import { holdsVoxel, nearestVoxel, patientToVoxel, voxelIndex } from "../geometry/grid.ts";
import type { Volume } from "../image/volume.ts";

/** The nearest voxel's value, where the point lies in the volume. */
export function valueAt({ grid, data }: Volume, point: PatientPoint): number | undefined {
  const voxel = nearestVoxel(mapPoint(patientToVoxel(grid), point));
  return holdsVoxel(grid.size, voxel) ? data[voxelIndex(grid.size, voxel)] : undefined;
}
