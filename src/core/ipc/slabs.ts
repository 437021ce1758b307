import { voxelCount, type Grid } from "../geometry/grid.ts";
import type { Volume, Voxels } from "../image/volume.ts";

/** A run of a volume's voxels, small enough for the page to take in without a pause. */
export interface Slab {
  readonly grid: Grid;
  readonly offset: number;
  readonly data: Voxels;
}

export function* cutIntoSlabs({ grid, data }: Volume, slabVoxels = 2 ** 20): Generator<Slab> {
  for (let offset = 0; offset < data.length; offset += slabVoxels) {
    // A subarray would take the whole of its buffer along.
    yield { grid, offset, data: data.slice(offset, offset + slabVoxels) };
  }
}

/** Returns a function that takes slabs in order, and gives a volume with each one that completes it. */
export function joinSlabs(): (slab: Slab) => Volume | undefined {
  let whole: Voxels | undefined;
  return ({ grid, offset, data }) => {
    whole ??= new (data.constructor as new (length: number) => Voxels)(voxelCount(grid));
    whole.set(data, offset);
    if (offset + data.length < whole.length) return undefined;
    const volume = { grid, data: whole };
    whole = undefined;
    return volume;
  };
}
