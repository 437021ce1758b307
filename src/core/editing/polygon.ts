import { wholeBox } from "../geometry/box.ts";
import { perAxis, type Axis, type Vec3 } from "../geometry/vector.ts";
import { emptyPatch, type Patch } from "./patch.ts";
import { apart, sliceBox, toSlicePoint, type Slice, type SlicePoint } from "./slice.ts";

/** Visits each place where a segment crosses a whole value of coordinate `side`, with the other coordinate there. */
export function forEachCrossing(
  from: SlicePoint,
  to: SlicePoint,
  side: 0 | 1,
  visit: (line: number, at: number) => void,
): void {
  const other = 1 - side;
  for (let line = Math.ceil(Math.min(from[side], to[side])); line < Math.max(from[side], to[side]); line++) {
    visit(line, from[other] + ((line - from[side]) * (to[other] - from[other])) / (to[side] - from[side]));
  }
}

/** The voxels whose centres a closed outline winds around, so a loop that overlaps itself leaves no gap. */
export function fillPolygon(size: Vec3, slice: Slice, points: readonly SlicePoint[]): Patch {
  const patch = emptyPatch(sliceBox(size, slice));
  const [width, height] = toSlicePoint(slice.axis, size);
  const turns = new Int16Array(patch.data.length);
  points.forEach((from, n) => {
    const to = points[(n + 1) % points.length];
    forEachCrossing(from, to, 1, (y, x) => {
      const first = Math.max(0, Math.ceil(x));
      if (y >= 0 && y < height && first < width) turns[y * width + first] += Math.sign(to[1] - from[1]);
    });
  });
  for (let i = 0, winding = 0; i < turns.length; i++) {
    winding = (i % width === 0 ? 0 : winding) + turns[i];
    if (winding !== 0) patch.data[i] = 1;
  }
  return patch;
}

/** Scissors: what lies inside or outside an outline on every slice along `axis`. */
export function cutThrough(size: Vec3, axis: Axis, points: readonly SlicePoint[], side: "inside" | "outside"): Patch {
  const shape = fillPolygon(size, { axis, index: 0 }, points).data.map((value) => value ^ Number(side === "outside"));
  const flat = perAxis((i) => (i === axis ? 1 : size[i]));
  const [sx, sy, sz] = perAxis((i) => (i === axis ? 0 : [1, flat[0], flat[0] * flat[1]][i]));
  const patch = emptyPatch(wholeBox(size));
  for (let z = 0, i = 0; z < size[2]; z++) {
    for (let y = 0; y < size[1]; y++, i += size[0]) {
      const first = y * sy + z * sz;
      if (sx === 0) patch.data.fill(shape[first], i, i + size[0]);
      else patch.data.set(shape.subarray(first, first + size[0]), i);
    }
  }
  return patch;
}

/** A smooth closed curve through the points. Tangents shrink with a short side, so that it never loops. */
export function closedSpline(points: readonly SlicePoint[]): SlicePoint[] {
  return points.flatMap((_, n) => {
    const [a, b, c, d] = [-1, 0, 1, 2].map((step) => points[(n + step + points.length) % points.length]);
    const span = apart(b, c);
    const [leaving, arriving] = [apart(a, b), apart(c, d)].map((next) => span / (span + next || 1));
    const steps = Math.max(1, Math.ceil(2 * span));
    return Array.from({ length: steps }, (_, step): SlicePoint => {
      const t = step / steps;
      const at = (i: 0 | 1): number =>
        b[i] +
        t * t * (3 - 2 * t) * (c[i] - b[i]) +
        t * (1 - t) * ((1 - t) * leaving * (c[i] - a[i]) - t * arriving * (d[i] - b[i]));
      return [at(0), at(1)];
    });
  });
}
