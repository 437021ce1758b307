import type { VoxelPoint } from "../geometry/affine.ts";
import { boxHolds, boxSize } from "../geometry/box.ts";
import { voxelIndex } from "../geometry/grid.ts";
import { add, subtract } from "../geometry/vector.ts";
import type { Volume } from "../image/volume.ts";
import { sweep, withinRange, type Tip } from "./brush.ts";
import { flood } from "./flood.ts";
import { emptyPatch, type Patch } from "./patch.ts";

/** The voxels joined to `seed` whose values lie within `tolerance` of its own, no further out than `bound`. */
export function growRegion(
  { grid, data }: Volume<Float32Array>,
  seed: VoxelPoint,
  tolerance: number,
  bound: Tip,
): Patch {
  const reach = sweep(grid.size, seed, seed, bound);
  const { box } = reach;
  if (!boxHolds(box, { start: seed, end: add(seed, [1, 1, 1]) })) return emptyPatch(box);
  const value = data[voxelIndex(grid.size, seed)];
  const alike = withinRange(grid.size, reach, data, [value - tolerance, value + tolerance]);
  return { box, data: flood(alike.data, boxSize(box), [voxelIndex(boxSize(box), subtract(seed, box.start))]) };
}
