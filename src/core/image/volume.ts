import type { Box } from "../geometry/box.ts";
import type { Grid } from "../geometry/grid.ts";

export type Voxels = Uint8Array | Int16Array | Uint16Array | Float32Array;

/** Finite, rescaled values on a grid. */
export interface Volume<T extends Voxels = Voxels> {
  readonly grid: Grid;
  readonly data: T;
}

/** 1 inside and 0 outside. */
export type Mask = Volume<Uint8Array>;

/** The box around the voxels that are not 0, if there are any. */
export function occupiedBox({ grid, data }: Volume<Uint8Array>): Box | undefined {
  const [nx, ny, nz] = grid.size;
  let [x0, y0, z0, x1, y1, z1] = [nx, ny, nz, 0, 0, 0];
  for (let z = 0; z < nz; z++) {
    for (let y = 0; y < ny; y++) {
      const row = (z * ny + y) * nx;
      let first = 0;
      while (first < nx && data[row + first] === 0) first++;
      if (first === nx) continue;
      let end = nx;
      while (data[row + end - 1] === 0) end--;
      x0 = Math.min(x0, first);
      x1 = Math.max(x1, end);
      y0 = Math.min(y0, y);
      y1 = Math.max(y1, y + 1);
      z0 = Math.min(z0, z);
      z1 = z + 1;
    }
  }
  return x1 === 0 ? undefined : { start: [x0, y0, z0], end: [x1, y1, z1] };
}

/** The indices of the values that are `least` or more, in order. */
export function markedIndices(data: Uint8Array, least = 1): Int32Array {
  // Pages of this that are never written take no memory.
  const indices = new Int32Array(data.length);
  let count = 0;
  for (let i = 0; i < data.length; i++) if (data[i] >= least) indices[count++] = i;
  return indices.subarray(0, count);
}

/** Like `filter`, which is many times slower on typed arrays. */
export function indicesWhere(indices: Int32Array, holds: (index: number) => boolean): Int32Array {
  const kept = new Int32Array(indices.length);
  let count = 0;
  for (let n = 0; n < indices.length; n++) if (holds(indices[n])) kept[count++] = indices[n];
  return kept.subarray(0, count);
}
