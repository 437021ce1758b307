import { apart, type SlicePoint } from "../editing/slice.ts";
import { outlinePoints, reachOutline, runLength, type Raster } from "./raster.ts";
import { maySeeAsFar } from "./sight.ts";
import type { Work } from "./work.ts";

/** A line that never leaves the shape. */
export type Chord = readonly [SlicePoint, SlicePoint];

export interface Cross {
  readonly long: Chord;
  readonly short: Chord;
}

const PERPENDICULAR_STEP_MM = 0.2;
/** A line that meets another nearer than this to its end touches it, and does not cross it. */
const OVERHANG_MM = 1;
/** Where there are more ends than this for each mm of width and height, most of them are walled in. */
const SPECKLED = 8;
const ENDS_BETWEEN_PAUSES = 128;

export const chordLength = ([from, to]: Chord): number => apart(from, to);

export function directionOf([from, to]: Chord): SlicePoint {
  const length = apart(from, to);
  return [(to[0] - from[0]) / length, (to[1] - from[1]) / length];
}

export const along = ([x, y]: SlicePoint, [dx, dy]: SlicePoint, distance: number): SlicePoint => [
  x + distance * dx,
  y + distance * dy,
];

/** Outline points, those farthest from the raster's middle first. No chord is longer than its ends' radii together. */
interface Ends {
  readonly xs: Float64Array;
  readonly ys: Float64Array;
  readonly radii: Float64Array;
}

function endsOf(raster: Raster): Ends {
  const middle = [(raster.width - 1) / 2, (raster.height - 1) / 2] as const;
  const ends = outlinePoints(raster).map((point) => ({ point, radius: apart(point, middle) }));
  ends.sort((a, b) => b.radius - a.radius);
  return {
    xs: new Float64Array(ends.map(({ point }) => point[0])),
    ys: new Float64Array(ends.map(({ point }) => point[1])),
    radii: new Float64Array(ends.map(({ radius }) => radius)),
  };
}

/** Among the ends after `from`, the farthest that is in sight of it and more than `beyond` away, or else -1. */
function farthestInSight(raster: Raster, { xs, ys, radii }: Ends, from: number, beyond: number): number {
  const { width, data } = raster;
  const x = xs[from];
  const y = ys[from];
  let farthest = -1;
  for (let to = from + 1; to < xs.length && radii[from] + radii[to] > beyond; to++) {
    const dx = xs[to] - x;
    const dy = ys[to] - y;
    if (dx * dx + dy * dy <= beyond * beyond) continue;
    // Most lines that leave the shape fail one of these two probes, which lie off the lattice's corners.
    if (data[((y + 0.5137 * dy + 0.5) | 0) * width + ((x + 0.5137 * dx + 0.5) | 0)] === 0) continue;
    if (data[((y + 0.7411 * dy + 0.5) | 0) * width + ((x + 0.7411 * dx + 0.5) | 0)] === 0) continue;
    const length = Math.sqrt(dx * dx + dy * dy);
    if (runLength(raster, x, y, dx / length, dy / length) < length) continue;
    beyond = length;
    farthest = to;
  }
  return farthest;
}

/** The longest chord between two outline points, if any is longer than `beyond`. */
export function* longestChord(raster: Raster, beyond = 0): Work<Chord | undefined> {
  const ends = endsOf(raster);
  const { xs, ys, radii } = ends;
  const isSpeckled = xs.length > SPECKLED * (raster.width + raster.height);
  let longest: Chord | undefined;
  for (let from = 0; from < xs.length && 2 * radii[from] > beyond; from++) {
    if (from % ENDS_BETWEEN_PAUSES === 0) yield;
    if (isSpeckled && !maySeeAsFar(raster, xs[from], ys[from], beyond)) continue;
    const to = farthestInSight(raster, ends, from, beyond);
    if (to < 0) continue;
    longest = [
      [xs[from], ys[from]],
      [xs[to], ys[to]],
    ];
    beyond = chordLength(longest);
  }
  return longest;
}

/** The chord at right angles to `long`, `distance` from its start, out to the outline or to `limits` on each side. */
export function perpendicularAt(raster: Raster, long: Chord, distance: number, limits = [Infinity, Infinity]): Chord {
  const [dx, dy] = directionOf(long);
  const foot = along(long[0], [dx, dy], distance);
  const end = (side: SlicePoint, limit: number): SlicePoint =>
    along(foot, side, Math.min(limit, reachOutline(raster, foot, side)));
  return [end([dy, -dx], limits[0]), end([-dy, dx], limits[1])];
}

/** Adds the longest perpendicular that crosses `long`. Among equals it takes the one nearest to the middle. */
export function crossOf(raster: Raster, long: Chord): Cross {
  const half = chordLength(long) / 2;
  let short = perpendicularAt(raster, long, half);
  for (let offset = PERPENDICULAR_STEP_MM; offset <= half - OVERHANG_MM; offset += PERPENDICULAR_STEP_MM) {
    for (const distance of [half - offset, half + offset]) {
      const other = perpendicularAt(raster, long, distance);
      if (chordLength(other) > chordLength(short) + 0.01) short = other;
    }
  }
  return { long, short };
}
