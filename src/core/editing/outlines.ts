import { LABEL } from "../labels.ts";
import { apart, type Section, type SlicePoint } from "./slice.ts";

/** Labels from the outside in. Each outline parts the labels up to one of these from those that follow it. */
export const NESTING: readonly number[] = [0, LABEL.oedema, LABEL.enhancing, LABEL.necrosis, LABEL.cavity];

/** For each label, its place in `NESTING`. */
export const DEPTH = Uint8Array.from({ length: 256 }, (_, label) => Math.max(0, NESTING.indexOf(label)));

/** In voxels: how far from an outline a tool still finds it. */
export const OUTLINE_REACH = 6;

export interface Found {
  readonly point: SlicePoint;
  readonly label: number;
  readonly distance: number;
}

/** The nearest voxel within `reach` whose label is `wanted`. */
export function nearestWhere(
  { data, width, height }: Section,
  from: SlicePoint,
  reach: number,
  wanted: (label: number) => boolean,
): Found | undefined {
  let best: Found | undefined;
  for (let y = Math.max(0, Math.ceil(from[1] - reach)); y <= Math.min(height - 1, from[1] + reach); y++) {
    for (let x = Math.max(0, Math.ceil(from[0] - reach)); x <= Math.min(width - 1, from[0] + reach); x++) {
      const label = data[y * width + x];
      const distance = wanted(label) ? apart(from, [x, y]) : Infinity;
      if (distance <= reach && distance < (best?.distance ?? Infinity)) best = { point: [x, y], label, distance };
    }
  }
  return best;
}

/** The nearest voxels on either side of an outline. */
export interface Sides {
  readonly inner: Found;
  readonly outer: Found;
}

export interface Outline {
  /** Labels deeper than this are inside. */
  readonly depth: number;
  /** For each of the points that were asked about. */
  readonly sides: readonly Sides[];
}

/** The outline that passes closest to all the points, if any is within reach of each. */
export function nearestOutline(section: Section, points: readonly SlicePoint[]): Outline | undefined {
  const outlines = NESTING.slice(1).map((_, depth) => ({
    depth,
    sides: points.flatMap((point) => {
      const inner = nearestWhere(section, point, OUTLINE_REACH, (label) => DEPTH[label] > depth);
      const outer = nearestWhere(section, point, OUTLINE_REACH, (label) => DEPTH[label] <= depth);
      return inner && outer ? [{ inner, outer }] : [];
    }),
  }));
  const gap = ({ sides }: Outline): number =>
    sides.reduce((sum, { inner, outer }) => sum + Math.max(inner.distance, outer.distance), 0);
  return outlines.filter(({ sides }) => sides.length === points.length).sort((a, b) => gap(a) - gap(b))[0];
}
