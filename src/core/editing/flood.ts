import { AXES, type Axis, type Vec3 } from "../geometry/vector.ts";
import { forEachRow } from "./patch.ts";
import { sliceBox } from "./slice.ts";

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

/** The zeros that have no way to the edge of a volume, or to the rim of a slice that is flat along an axis. */
export function holesIn(data: Uint8Array, size: Vec3, flatAlong?: Axis): Uint8Array {
  const edge: number[] = [];
  for (const axis of AXES.filter((axis) => axis !== flatAlong)) {
    for (const index of [0, size[axis] - 1]) {
      forEachRow(size, sliceBox(size, { axis, index }), (first, _, length) => {
        for (let x = 0; x < length; x++) edge.push(first + x);
      });
    }
  }
  const zeros = data.map((value) => Number(value === 0));
  return flood(zeros, size, edge).map((isOutside, i) => zeros[i] - isOutside);
}
