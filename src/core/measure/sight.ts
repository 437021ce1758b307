import type { Raster } from "./raster.ts";

/** One of the four ways along the lattice, with the point's offset from its square's centre along and across it. */
interface Way {
  readonly ahead: number;
  readonly aside: number;
  readonly along: number;
  readonly across: number;
}

/** Follows a fan of slopes from the square `start`, a rank of squares at a time, and parts it at each empty one. */
function fanReaches(
  data: Uint8Array,
  start: number,
  way: Way,
  rank: number,
  fan: [number, number],
  far: number,
): boolean {
  const [low, high] = fan;
  const depth = rank - way.along;
  if (depth * Math.sqrt(1 + Math.max(low * low, high * high)) > far) return true;
  const last = Math.round(way.across + high * depth);
  const middle = start + rank * way.ahead;
  for (let n = Math.round(way.across + low * depth); n <= last; n++) {
    if (data[middle + n * way.aside] !== 1) continue;
    const from = Math.max(low, (n - 0.5 - way.across) / depth);
    while (n < last && data[middle + (n + 1) * way.aside] === 1) n++;
    const to = Math.min(high, (n + 0.5 - way.across) / depth);
    if (fanReaches(data, start, way, rank + 1, [from - 1e-9, to + 1e-9], far)) return true;
  }
  return false;
}

/** False only if no straight line from the point stays in the shape for `far`. It is quick where the shape is speckled. */
export function maySeeAsFar({ width, data }: Raster, x: number, y: number, far: number): boolean {
  const [u, v] = [x - Math.round(x), y - Math.round(y)];
  const start = Math.round(y) * width + Math.round(x);
  const ways = [
    { ahead: 1, aside: width, along: u, across: v },
    { ahead: -1, aside: width, along: -u, across: v },
    { ahead: width, aside: 1, along: v, across: u },
    { ahead: -width, aside: 1, along: -v, across: u },
  ];
  return ways.some((way) => fanReaches(data, start, way, 1, [-1, 1], far));
}
