import { mapPoint } from "../../core/geometry/affine.ts";
import type { Box } from "../../core/geometry/box.ts";
import { spacingMm } from "../../core/geometry/grid.ts";
import type { Volume } from "../../core/image/volume.ts";

/** Points on the skin of a region: for each, its place in the patient and then its outward normal. */
export interface Surface {
  readonly points: Float32Array;
  readonly stepMm: number;
}

export const POINT_LENGTH = 6;

/** A normal points away from the region's voxels within this many steps, which smooths over the voxels' corners. */
const REACH = 3;

/** The region as 0 and 1, at every `stride`th voxel of the box, in a frame of 0 that is `REACH` wide. */
function cutOut({ grid, data }: Volume<Uint8Array>, { start, end }: Box, label: number, stride: number) {
  const [nx, ny, nz] = start.map((first, i) => Math.ceil((end[i] - first) / stride) + 2 * REACH);
  const inside = new Uint8Array(nx * ny * nz);
  for (let z = start[2], k = REACH; z < end[2]; z += stride, k++) {
    for (let y = start[1], j = REACH; y < end[1]; y += stride, j++) {
      const row = (z * grid.size[1] + y) * grid.size[0];
      for (let x = start[0], i = (k * ny + j) * nx + REACH; x < end[0]; x += stride)
        inside[i++] = Number(data[row + x] === label);
    }
  }
  return { inside, nx, ny };
}

/** For each voxel of a ball's half: its offset in memory, and along each axis. The other half mirrors it. */
function halfBall(nx: number, ny: number): Int32Array {
  const steps = Array.from({ length: 2 * REACH + 1 }, (_, i) => i - REACH);
  const all = steps.flatMap((z) => steps.flatMap((y) => steps.map((x) => [x + nx * (y + ny * z), x, y, z])));
  return Int32Array.from(all.filter(([offset, x, y, z]) => offset > 0 && Math.hypot(x, y, z) <= REACH).flat());
}

/** The surface of one label within a box of an upright grid. */
export function surfaceOf(volume: Volume<Uint8Array>, box: Box, label: number, stride = 1): Surface {
  const { inside, nx, ny } = cutOut(volume, box, label, stride);
  const [ball, slice, stepMm] = [halfBall(nx, ny), nx * ny, stride * spacingMm(volume.grid)[0]];
  const [x0, y0, z0] = mapPoint(volume.grid.voxelToPatient, box.start).map((mm) => mm - REACH * stepMm);
  const points: number[] = [];
  for (let i = 0; i < inside.length; i++) {
    if (inside[i] === 0) continue;
    if (inside[i - 1] & inside[i + 1] & inside[i - nx] & inside[i + nx] & inside[i - slice] & inside[i + slice])
      continue;
    let [a, b, c] = [0, 0, 0];
    for (let n = 0; n < ball.length; n += 4) {
      const slope = inside[i - ball[n]] - inside[i + ball[n]];
      a += slope * ball[n + 1];
      b += slope * ball[n + 2];
      c += slope * ball[n + 3];
    }
    const norm = Math.sqrt(a * a + b * b + c * c) || 1;
    const [x, y, z] = [i % nx, Math.floor(i / nx) % ny, Math.floor(i / slice)];
    points.push(x0 + x * stepMm, y0 + y * stepMm, z0 + z * stepMm, a / norm, b / norm, c / norm);
  }
  return { points: Float32Array.from(points), stepMm };
}
