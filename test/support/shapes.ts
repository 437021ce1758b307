import { voxelAt } from "../../src/core/geometry/grid.ts";
import { distance, product, type Vec3 } from "../../src/core/geometry/vector.ts";

/** The indices of the voxels of a ball. */
export function ball(size: Vec3, centre: Vec3, radius: number) {
  const area = size[0] * size[1];
  const end = Math.min(product(size), Math.ceil(centre[2] + radius + 1) * area);
  const indices = [];
  for (let i = Math.max(0, Math.floor(centre[2] - radius)) * area; i < end; i++) {
    if (distance(voxelAt(size, i), centre) <= radius) indices.push(i);
  }
  return indices;
}

export const marked = (data: ArrayLike<number>) => {
  const indices = [];
  for (let i = 0; i < data.length; i++) if (data[i] !== 0) indices.push(i);
  return indices;
};
