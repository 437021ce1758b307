import type { Box } from "../geometry/box.ts";
import type { Vec3 } from "../geometry/vector.ts";

/** Voxels that touch by a face, an edge or a corner. */
export interface Island {
  readonly indices: Int32Array;
  readonly box: Box;
}

/** The islands of the voxels that are not 0, largest first. */
export function findIslands(mask: Uint8Array, size: Vec3): Island[] {
  const [nx, ny, nz] = size;
  const waiting = mask.slice();
  let total = 0;
  for (let i = 0; i < waiting.length; i++) if (waiting[i] !== 0) total++;
  const found = new Int32Array(total);
  const islands: Island[] = [];
  for (let seed = 0, count = 0; count < total; seed++) {
    if (waiting[seed] === 0) continue;
    const first = count;
    let [x0, y0, z0, x1, y1, z1] = [nx, ny, nz, 0, 0, 0];
    waiting[seed] = 0;
    found[count++] = seed;
    for (let next = first; next < count; next++) {
      const row = (found[next] / nx) | 0;
      const x = found[next] - row * nx;
      const z = (row / ny) | 0;
      const y = row - z * ny;
      x0 = Math.min(x0, x);
      y0 = Math.min(y0, y);
      z0 = Math.min(z0, z);
      x1 = Math.max(x1, x + 1);
      y1 = Math.max(y1, y + 1);
      z1 = Math.max(z1, z + 1);
      const left = Math.max(x - 1, 0);
      const right = Math.min(x + 1, nx - 1);
      for (let k = Math.max(z - 1, 0); k <= Math.min(z + 1, nz - 1); k++) {
        for (let j = Math.max(y - 1, 0); j <= Math.min(y + 1, ny - 1); j++) {
          const start = (k * ny + j) * nx;
          for (let i = start + left; i <= start + right; i++) {
            if (waiting[i] === 0) continue;
            waiting[i] = 0;
            found[count++] = i;
          }
        }
      }
    }
    islands.push({ indices: found.subarray(first, count), box: { start: [x0, y0, z0], end: [x1, y1, z1] } });
  }
  return islands.sort((a, b) => b.indices.length - a.indices.length);
}
