import { chain, mapPoint } from "../geometry/affine.ts";
import { patientToVoxel, voxelCount, type Grid } from "../geometry/grid.ts";
import type { Volume, Voxels } from "./volume.ts";

/** Each voxel of `grid` takes the nearest source voxel's value, or 0 outside the source. */
export function resampleNearest<T extends Voxels>(
  { grid: from, data: source }: Volume,
  grid: Grid,
  Values: new (length: number) => T,
): Volume<T> {
  const toSource = chain(grid.voxelToPatient, patientToVoxel(from));
  const [nx, ny, nz] = from.size;
  const [du, dv, dw] = toSource.axes[0];
  const width = grid.size[0];
  const data = new Values(voxelCount(grid));
  for (let z = 0, index = 0; z < grid.size[2]; z++) {
    for (let y = 0; y < grid.size[1]; y++) {
      const [u0, v0, w0] = mapPoint(toSource, [0, y, z]);
      for (let x = 0; x < width; x++, index++) {
        const u = u0 + x * du + 0.5;
        const v = v0 + x * dv + 0.5;
        const w = w0 + x * dw + 0.5;
        if (u < 0 || v < 0 || w < 0 || u >= nx || v >= ny || w >= nz) continue;
        data[index] = source[(u | 0) + nx * ((v | 0) + ny * (w | 0))];
      }
    }
  }
  return { grid, data };
}
