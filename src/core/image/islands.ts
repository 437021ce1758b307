import type { Box } from "../geometry/box.ts";
import type { Vec3 } from "../geometry/vector.ts";
import { markedIndices } from "./volume.ts";

/** Voxels that touch by a face, an edge or a corner. */
export interface Island {
  readonly indices: Int32Array;
  readonly box: Box;
}

/** Moves the island at `seed` out of `waiting` and into the start of `found`, a run along x at a time. */
function takeIsland(waiting: Uint8Array, [nx, ny, nz]: Vec3, seed: number, found: Int32Array): Island {
  const start: [number, number, number] = [nx, ny, nz];
  const end: [number, number, number] = [0, 0, 0];
  const seeds = [seed];
  let count = 0;
  for (let next = seeds.pop(); next !== undefined; next = seeds.pop()) {
    if (waiting[next] === 0) continue;
    const row = (next / nx) | 0;
    const z = (row / ny) | 0;
    const y = row - z * ny;
    const first = row * nx;
    let left = next - first;
    while (left > 0 && waiting[first + left - 1] !== 0) left--;
    let right = left;
    for (; right < nx && waiting[first + right] !== 0; right++) {
      waiting[first + right] = 0;
      found[count++] = first + right;
    }
    start[0] = Math.min(start[0], left);
    start[1] = Math.min(start[1], y);
    start[2] = Math.min(start[2], z);
    end[0] = Math.max(end[0], right);
    end[1] = Math.max(end[1], y + 1);
    end[2] = Math.max(end[2], z + 1);
    for (let k = Math.max(z - 1, 0); k <= Math.min(z + 1, nz - 1); k++) {
      for (let j = Math.max(y - 1, 0); j <= Math.min(y + 1, ny - 1); j++) {
        const from = (k * ny + j) * nx + Math.max(left - 1, 0);
        const to = (k * ny + j) * nx + Math.min(right, nx - 1);
        for (let i = from; i <= to; i++) if (waiting[i] !== 0 && (i === from || waiting[i - 1] === 0)) seeds.push(i);
      }
    }
  }
  return { indices: found.subarray(0, count), box: { start, end } };
}

/** The islands that the voxels at `indices` form, largest first. */
export function islandsOf(indices: Int32Array, size: Vec3): Island[] {
  const waiting = new Uint8Array(size[0] * size[1] * size[2]);
  for (let n = 0; n < indices.length; n++) waiting[indices[n]] = 1;
  let room = new Int32Array(indices.length);
  const islands: Island[] = [];
  for (let n = 0; room.length > 0 && n < indices.length; n++) {
    if (waiting[indices[n]] === 0) continue;
    const island = takeIsland(waiting, size, indices[n], room);
    room = room.subarray(island.indices.length);
    islands.push(island);
  }
  return islands.sort((a, b) => b.indices.length - a.indices.length);
}

/** The islands of the voxels that are not 0, largest first. */
export const findIslands = (mask: Uint8Array, size: Vec3): Island[] => islandsOf(markedIndices(mask), size);
