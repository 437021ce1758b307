import type { VoxelPoint } from "../geometry/affine.ts";
import { boxSize, widenBox } from "../geometry/box.ts";
import { voxelAt } from "../geometry/grid.ts";
import { add } from "../geometry/vector.ts";
import { markedIndices, occupiedBox, type Mask } from "../image/volume.ts";
import { countNear } from "./count-near.ts";
import { clipBox, forEachRow, patchOf } from "./patch.ts";

/** In voxels: a place is a cube 9 across, at least this far from the others, in which this many are in dispute. */
const REACH = 4;
const APART = 15;
const LEAST = 10;

/** Where the networks disagree, the worst place first. Each is a voxel in dispute. */
export function disputedPlaces(disagreement: Mask): VoxelPoint[] {
  const box = occupiedBox(disagreement);
  if (!box) return [];
  const size = boxSize(box);
  const { data } = patchOf(disagreement.grid.size, box, (i) => disagreement.data[i]);
  const counts = countNear(data, size, [REACH, REACH, REACH]);
  const places: VoxelPoint[] = [];
  for (const i of markedIndices(data).sort((a, b) => counts[b] - counts[a])) {
    if (counts[i] < LEAST) break;
    if (data[i] === 0) continue;
    const voxel = voxelAt(size, i);
    places.push(add(box.start, voxel));
    const around = clipBox(widenBox({ start: voxel, end: voxel }, [APART, APART, APART]), size);
    forEachRow(size, around, (first, _, length) => data.fill(0, first, first + length));
  }
  return places;
}
