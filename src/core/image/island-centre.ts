import type { VoxelPoint } from "../geometry/affine.ts";
import { voxelAt } from "../geometry/grid.ts";
import type { Vec3 } from "../geometry/vector.ts";
import { indicesWhere } from "./volume.ts";

/** One of the voxels, near the middle of their largest axial slice. */
export function islandCentre(indices: Int32Array, size: Vec3): VoxelPoint {
  const area = size[0] * size[1];
  const counts = new Int32Array(size[2]);
  for (let n = 0; n < indices.length; n++) counts[(indices[n] / area) | 0]++;
  const most = Math.max(...counts);
  const largest = [...counts.keys()].filter((slice) => counts[slice] === most);
  const first = largest[Math.floor(largest.length / 2)] * area;
  const points = Array.from(
    indicesWhere(indices, (i) => i >= first && i < first + area),
    (i) => voxelAt(size, i),
  );
  const [x, y] = [0, 1].map((axis) => points.reduce((sum, point) => sum + point[axis], 0) / points.length);
  const offset = (point: VoxelPoint): number => (point[0] - x) ** 2 + (point[1] - y) ** 2;
  return points.reduce((best, point) => (offset(point) < offset(best) ? point : best));
}
