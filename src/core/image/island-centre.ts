import type { VoxelPoint } from "../geometry/affine.ts";
import { voxelAt } from "../geometry/grid.ts";
import type { Vec3 } from "../geometry/vector.ts";

/** One of the voxels, near the middle of their largest axial slice. It is the same in whatever order they come. */
export function islandCentre(indices: Int32Array, size: Vec3): VoxelPoint {
  const width = size[0] | 0;
  const area = (width * size[1]) | 0;
  const counts = new Int32Array(size[2]);
  for (let n = 0; n < indices.length; n++) counts[(indices[n] / area) | 0]++;
  const most = Math.max(...counts);
  const largest = [...counts.keys()].filter((slice) => counts[slice] === most);
  const first = largest[Math.floor(largest.length / 2)] * area;
  const inSlice = new Int32Array(most);
  for (let n = 0, count = 0; count < most; n++) {
    if (indices[n] >= first && indices[n] < first + area) inSlice[count++] = indices[n] - first;
  }
  const x = inSlice.reduce((sum, i) => sum + (i % width), 0) / most;
  const y = inSlice.reduce((sum, i) => sum + ((i / width) | 0), 0) / most;
  const offset = (i: number): number => ((i % width) - x) ** 2 + (((i / width) | 0) - y) ** 2;
  return voxelAt(size, first + inSlice.reduce((best, i) => ((offset(i) - offset(best) || i - best) < 0 ? i : best)));
}
