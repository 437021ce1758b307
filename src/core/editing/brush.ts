import type { VoxelPoint } from "../geometry/affine.ts";
import { boxSize, boxVoxels, joinBoxes, type Box } from "../geometry/box.ts";
import { dot, perAxis, subtract, type Axis, type Vec3 } from "../geometry/vector.ts";
import { clipBox, emptyPatch, enlargePatch, patchOf, type Patch } from "./patch.ts";

export interface Tip {
  /** In voxels. 0.5 covers one voxel. */
  readonly radius: number;
  /** For a disc, the axis at right angles to it. Without one, the tip is a ball. */
  readonly flatAlong?: Axis;
}

function sweptBox(size: Vec3, from: VoxelPoint, to: VoxelPoint, { radius, flatAlong }: Tip): Box {
  const reach = perAxis((i) => (i === flatAlong ? 0 : radius));
  const start = perAxis((i) => Math.ceil(Math.min(from[i], to[i]) - reach[i]));
  return clipBox({ start, end: perAxis((i) => Math.floor(Math.max(from[i], to[i]) + reach[i]) + 1) }, size);
}

/** Adds the voxels that a tip covers on its straight way, so a fast stroke has no gaps. May reuse `selection`. */
export function sweep(size: Vec3, from: VoxelPoint, to: VoxelPoint, tip: Tip, selection?: Patch): Patch {
  const box = sweptBox(size, from, to, tip);
  if (boxVoxels(box) === 0) return selection ?? emptyPatch(box);
  let patch = selection && selection.data.length > 0 ? selection : emptyPatch(box);
  const joined = joinBoxes(patch.box, box);
  if (boxVoxels(joined) > patch.data.length) patch = enlargePatch(patch, joined);

  const [width, height] = boxSize(joined);
  const way = subtract(to, from);
  const [wx, wy, wz] = way;
  const squaredWay = dot(way, way) || 1;
  const limit = tip.radius ** 2 + 1e-9;
  for (let z = box.start[2]; z < box.end[2]; z++) {
    for (let y = box.start[1]; y < box.end[1]; y++) {
      const row = ((z - joined.start[2]) * height + y - joined.start[1]) * width - joined.start[0];
      const dy = y - from[1];
      const dz = z - from[2];
      for (let x = box.start[0]; x < box.end[0]; x++) {
        const dx = x - from[0];
        const along = Math.max(0, Math.min(1, (dx * wx + dy * wy + dz * wz) / squaredWay));
        if ((dx - along * wx) ** 2 + (dy - along * wy) ** 2 + (dz - along * wz) ** 2 <= limit) patch.data[row + x] = 1;
      }
    }
  }
  return patch;
}

export type IntensityRange = readonly [low: number, high: number];

/** The part of a selection where an image on the case's grid lies in a range. */
export const withinRange = (size: Vec3, selection: Patch, image: Float32Array, [low, high]: IntensityRange): Patch =>
  patchOf(size, selection.box, (index, offset) =>
    image[index] >= low && image[index] <= high ? selection.data[offset] : 0,
  );
