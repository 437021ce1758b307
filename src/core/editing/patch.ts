import { boxSize, boxVoxels, intersectBoxes, wholeBox, type Box } from "../geometry/box.ts";
import type { Vec3 } from "../geometry/vector.ts";

/** Values for the voxels of a box inside the case's grid, first axis fastest. As a selection, 1 is in and 0 is out. */
export interface Patch {
  readonly box: Box;
  readonly data: Uint8Array;
}

export const clipBox = (box: Box, size: Vec3): Box => intersectBoxes(box, wholeBox(size));

export const emptyPatch = (box: Box): Patch => ({ box, data: new Uint8Array(boxVoxels(box)) });

/** Visits each row of a box with the index of its first voxel in the grid and in the box. */
export function forEachRow(size: Vec3, box: Box, visit: (index: number, offset: number, length: number) => void): void {
  const [length] = boxSize(box);
  for (let z = box.start[2], offset = 0; z < box.end[2]; z++) {
    for (let y = box.start[1]; y < box.end[1]; y++, offset += length) {
      visit(box.start[0] + size[0] * (y + size[1] * z), offset, length);
    }
  }
}

/** A patch of what `valueAt` makes of each voxel's index in the grid and in the box. */
export function patchOf(size: Vec3, box: Box, valueAt: (index: number, offset: number) => number): Patch {
  const patch = emptyPatch(box);
  const { data } = patch;
  forEachRow(size, box, (index, offset, length) => {
    for (let x = 0; x < length; x++) data[offset + x] = valueAt(index + x, offset + x);
  });
  return patch;
}

/** The same selection in a box that holds its own. */
export function enlargePatch({ box, data }: Patch, larger: Box): Patch {
  const patch = emptyPatch(larger);
  const within = (corner: Vec3): Vec3 => boxSize({ start: larger.start, end: corner });
  forEachRow(boxSize(larger), { start: within(box.start), end: within(box.end) }, (index, offset, length) =>
    patch.data.set(data.subarray(offset, offset + length), index),
  );
  return patch;
}
