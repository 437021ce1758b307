import { boxSize, intersectBoxes, widenBox } from "../geometry/box.ts";
import { perAxis, product, type Vec3 } from "../geometry/vector.ts";
import { findIslands } from "../image/islands.ts";
import { indicesWhere, occupiedBox, type Volume } from "../image/volume.ts";
import { LABEL } from "../labels.ts";
import { countNear } from "./count-near.ts";
import { holesIn } from "./flood.ts";
import { DEPTH, NESTING } from "./outlines.ts";
import { clipBox, forEachRow, patchOf, type Patch } from "./patch.ts";
import { sliceBox, type Slice } from "./slice.ts";

/** The labelled part of the volume, or of one slice of it. */
function labelledPart(labels: Volume<Uint8Array>, slice?: Slice): Patch {
  const { size } = labels.grid;
  const occupied = clipBox(widenBox(occupiedBox(labels) ?? { start: [0, 0, 0], end: [0, 0, 0] }, [1, 1, 1]), size);
  return patchOf(size, slice ? intersectBoxes(occupied, sliceBox(size, slice)) : occupied, (i) => labels.data[i]);
}

/** Gives `label` to unlabelled voxels that are shut in, in the volume or in one slice. A core in a ring is no hole. */
export function fillHoles(labels: Volume<Uint8Array>, label: number, slice?: Slice): Patch {
  const { box, data } = labelledPart(labels, slice);
  const holes = holesIn(data, boxSize(box), slice?.axis);
  return { box, data: data.map((value, i) => (holes[i] === 1 ? label : value)) };
}

/** Clears each separate piece of fewer than `leastVoxels`. */
export function removeIslands(labels: Volume<Uint8Array>, leastVoxels: number): Patch {
  const patch = labelledPart(labels);
  for (const { indices } of findIslands(patch.data, boxSize(patch.box))) {
    if (indices.length < leastVoxels) for (const i of indices) patch.data[i] = 0;
  }
  return patch;
}

/** In voxels. Anything smaller is a speck, which smoothing may remove. */
const LEAST_KEPT = 10;

/** Takes the smoothing back around each lesion and enhancing nodule that has lost more than half of itself. */
function restoreSmall(before: Uint8Array, after: Uint8Array, size: Vec3): void {
  for (const is of [(label: number) => label !== 0, (label: number) => label === LABEL.enhancing]) {
    const mask = before.map((label) => Number(is(label)));
    for (const { indices, box } of findIslands(mask, size)) {
      const lost = indicesWhere(indices, (i) => !is(after[i]));
      if (indices.length < LEAST_KEPT || 2 * lost.length <= indices.length) continue;
      forEachRow(size, box, (first, _, length) => after.set(before.subarray(first, first + length), first));
    }
  }
}

/** A median filter on the labels' nesting, which smooths every outline and keeps a thin ring around its core. */
export function smooth(labels: Volume<Uint8Array>, radius: number, slice?: Slice): Patch {
  const { box, data: before } = labelledPart(labels, slice);
  const size = boxSize(box);
  const reach = perAxis((i) => (i === slice?.axis ? 0 : radius));
  const half = product(perAxis((i) => 2 * reach[i] + 1)) / 2;
  const data = new Uint8Array(before.length);
  for (const label of NESTING.slice(1).filter((label) => before.includes(label))) {
    const inside = before.map((value) => Number(DEPTH[value] >= DEPTH[label]));
    const counts = countNear(inside, size, reach);
    for (let i = 0; i < data.length; i++) if (counts[i] > half) data[i] = label;
  }
  restoreSmall(before, data, size);
  return { box, data };
}
