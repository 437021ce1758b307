import type { VoxelPoint } from "../geometry/affine.ts";
import { boxSize } from "../geometry/box.ts";
import { voxelAt } from "../geometry/grid.ts";
import { add, distance } from "../geometry/vector.ts";
import { markedIndices, occupiedBox, type Mask } from "../image/volume.ts";
import { countNear } from "./count-near.ts";
import { patchOf } from "./patch.ts";

/** In voxels: a place is a cube 9 across, at least this far from the others, in which this many are in dispute. */
const REACH = 4;
const APART = 15;
const LEAST = 10;
const MOST_PLACES = 12;

/** Where the networks disagree, the worst place first. Each is a voxel in dispute. */
export function disputedPlaces(disagreement: Mask): VoxelPoint[] {
  const box = occupiedBox(disagreement);
  if (!box) return [];
  const size = boxSize(box);
  const { data } = patchOf(disagreement.grid.size, box, (i) => disagreement.data[i]);
  const counts = countNear(data, size, [REACH, REACH, REACH]);
  const places: VoxelPoint[] = [];
  for (const i of markedIndices(data).sort((a, b) => counts[b] - counts[a])) {
    if (counts[i] < LEAST || places.length === MOST_PLACES) break;
    const voxel = add(box.start, voxelAt(size, i));
    if (places.every((place) => distance(place, voxel) >= APART)) places.push(voxel);
  }
  return places;
}
