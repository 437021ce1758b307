import { mapPoint, type PatientPoint } from "../geometry/affine.ts";
import { patientToVoxel, voxelIndex } from "../geometry/grid.ts";
import { AXES, perAxis } from "../geometry/vector.ts";
import type { Volume } from "../image/volume.ts";

/** The nearest voxel's value, where the point lies in the volume. */
export function valueAt({ grid, data }: Volume, point: PatientPoint): number | undefined {
  const at = mapPoint(patientToVoxel(grid), point);
  const voxel = perAxis((i) => Math.round(at[i]));
  return AXES.every((i) => voxel[i] >= 0 && voxel[i] < grid.size[i]) ? data[voxelIndex(grid.size, voxel)] : undefined;
}
