import type { Volume } from "../image/volume.ts";
import type { Difference } from "./difference.ts";
import { forEachRow, patchOf, type Patch } from "./patch.ts";

/** What is put into a selection. */
export interface Paint {
  /** 0 erases. */
  readonly label: number;
  /** The one label, or 0 for unlabelled voxels, that may be covered. */
  readonly onlyOver?: number;
}

/** The labels that painting a selection would leave in its box. */
export const painted = ({ grid, data }: Volume<Uint8Array>, selection: Patch, { label, onlyOver }: Paint): Patch =>
  patchOf(grid.size, selection.box, (index, offset) =>
    selection.data[offset] !== 0 && (onlyOver === undefined || data[index] === onlyOver) ? label : data[index],
  );

/** Every operation ends here: the way to the `wanted` labels, on which a locked label neither gains nor loses a voxel. */
export function differenceTo({ grid, data }: Volume<Uint8Array>, wanted: Patch, locked: readonly number[]): Difference {
  const runs: number[] = [];
  forEachRow(grid.size, wanted.box, (index, offset, length) => {
    for (let x = 0; x < length;) {
      const first = x++;
      const before = data[index + first];
      const after = wanted.data[offset + first];
      if (before === after) continue;
      while (x < length && data[index + x] === before && wanted.data[offset + x] === after) x++;
      if (!locked.includes(before) && !locked.includes(after)) runs.push(index + first, x - first, before, after);
    }
  });
  return runs;
}
