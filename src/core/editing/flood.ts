import type { Vec3 } from "../geometry/vector.ts";

/** The voxels of `open` that can be reached from `seeds` through shared faces. */
export function flood(open: Uint8Array, [nx, ny, nz]: Vec3, seeds: Iterable<number>): Uint8Array {
  const reached = new Uint8Array(open.length);
  const waiting = new Int32Array(open.length);
  let count = 0;
  const reach = (i: number): void => {
    if (open[i] === 0 || reached[i] !== 0) return;
    reached[i] = 1;
    waiting[count++] = i;
  };
  for (const seed of seeds) reach(seed);
  const area = nx * ny;
  while (count > 0) {
    const i = waiting[--count];
    const x = i % nx;
    const inSlice = i % area;
    if (x > 0) reach(i - 1);
    if (x < nx - 1) reach(i + 1);
    if (inSlice >= nx) reach(i - nx);
    if (inSlice < area - nx) reach(i + nx);
    if (i >= area) reach(i - area);
    if (i < area * (nz - 1)) reach(i + area);
  }
  return reached;
}
