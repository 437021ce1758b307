import { boxGrid, boxVoxels, widenBox } from "../../../core/geometry/box.ts";
import { voxelAt, type Grid } from "../../../core/geometry/grid.ts";
import { clamp, type Vec3 } from "../../../core/geometry/vector.ts";
import type { Island } from "../../../core/image/islands.ts";
import { marchCubes, type Net } from "./march-cubes.ts";

/** Triangles in the voxel space of `grid`. */
export interface Mesh {
  readonly grid: Grid;
  readonly points: Float64Array;
  readonly triangles: readonly number[];
}

/** Room for the voxels outside the surface, and for the neighbours that smooth them. */
const FRAME: Vec3 = [2, 2, 2];
const VOLUME_TOLERANCE = 1e-4;

const within = (margin: number, share: number): number => clamp(share, margin, 1 - margin);

/** How far along its edge each vertex lies on the half level of the blurred mask, which takes off the voxels' steps. */
function smoothShares(mask: Uint8Array, [nx, ny]: Vec3, { inner, outer }: Net): number[] {
  const row = (i: number): number => mask[i - 1] + 2 * mask[i] + mask[i + 1];
  const slice = (i: number): number => row(i - nx) + 2 * row(i) + row(i + nx);
  const blurred = (i: number): number => (slice(i - nx * ny) + 2 * slice(i) + slice(i + nx * ny)) / 64;
  return inner.map((voxel, n) => {
    const high = blurred(voxel);
    const low = blurred(outer[n]);
    return high > low ? within(0.1, (high - 0.5) / (high - low)) : 0.5;
  });
}

function enclosedVolume(p: Float64Array, triangles: readonly number[]): number {
  let sum = 0;
  for (let n = 0; n < triangles.length; n += 3) {
    const a = 3 * triangles[n];
    const b = 3 * triangles[n + 1];
    const c = 3 * triangles[n + 2];
    sum += p[a] * (p[b + 1] * p[c + 2] - p[b + 2] * p[c + 1]);
    sum += p[a + 1] * (p[b + 2] * p[c] - p[b] * p[c + 2]);
    sum += p[a + 2] * (p[b] * p[c + 1] - p[b + 1] * p[c]);
  }
  return sum / 6;
}

/** A smooth surface that holds the centres of an island's voxels and of no others, and has the island's volume. */
export function fitSurface({ indices, box }: Island, caseGrid: Grid): Mesh {
  const framed = widenBox(box, FRAME);
  const grid = boxGrid(caseGrid, framed);
  const mask = new Uint8Array(boxVoxels(framed));
  const [x0, y0, z0] = framed.start;
  for (const index of indices) {
    const at = voxelAt(caseGrid.size, index);
    mask[at[0] - x0 + grid.size[0] * (at[1] - y0 + grid.size[1] * (at[2] - z0))] = 1;
  }
  const net = marchCubes(mask, grid.size);
  const shares = smoothShares(mask, grid.size, net);
  const [from, to] = [net.inner, net.outer].map((voxels) => voxels.map((voxel) => voxelAt(grid.size, voxel)));
  const points = new Float64Array(3 * shares.length);

  // Smoothing shrinks a shape, a small one most, so all vertices move out alike until the volume is the voxels'.
  for (let [least, most] = [-1, 1]; ;) {
    const push = (least + most) / 2;
    for (let n = 0; n < shares.length; n++) {
      const share = within(0.02, shares[n] + push);
      for (let i = 0; i < 3; i++) points[3 * n + i] = from[n][i] + share * (to[n][i] - from[n][i]);
    }
    const excess = enclosedVolume(points, net.triangles) / indices.length - 1;
    if (Math.abs(excess) < VOLUME_TOLERANCE || most - least < 1e-6) return { grid, points, triangles: net.triangles };
    [least, most] = excess > 0 ? [least, push] : [push, most];
  }
}
