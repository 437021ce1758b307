import { voxelAt } from "../geometry/grid.ts";
import { AXES, type Axis, type Vec3 } from "../geometry/vector.ts";
import type { Volume } from "../image/volume.ts";
import { forEachRun, type Difference } from "./difference.ts";
import { sectionOf, type Section } from "./slice.ts";

/** The one slice along `axis` that holds all of a difference, if there is one. */
function soleSlice(size: Vec3, axis: Axis, runs: Difference): number | undefined {
  const indices = new Set<number>();
  forEachRun(runs, (start, end) => indices.add(voxelAt(size, start)[axis]).add(voxelAt(size, end - 1)[axis]));
  return indices.size === 1 ? [...indices][0] : undefined;
}

/** A slice that the reader has drawn on, as it is and as it was. */
export interface EditedSlice {
  readonly index: number;
  readonly now: Section;
  readonly was: Uint8Array;
}

/** The latest edits, newest first, back to one that did not lie in one slice along `axis`. */
function latestFlat(
  size: Vec3,
  axis: Axis,
  edits: readonly Difference[],
): { axis: Axis; flat: Difference[]; indices: number[] } {
  const [flat, indices]: [Difference[], Set<number>] = [[], new Set()];
  for (const runs of edits.filter(({ length }) => length > 0).reverse()) {
    const index = soleSlice(size, axis, runs);
    if (index === undefined) break;
    flat.push(runs);
    indices.add(index);
  }
  return { axis, flat, indices: [...indices].sort((a, b) => a - b) };
}

export interface EditedSlices {
  readonly axis: Axis;
  /** In order. */
  readonly slices: readonly EditedSlice[];
}

/** The slices that the reader has lately been drawing on, in the plane that has most. `edits` come oldest first. */
export function editedSlices(labels: Volume<Uint8Array>, edits: readonly Difference[]): EditedSlices {
  const { axis, flat, indices } = AXES.map((each) => latestFlat(labels.grid.size, each, edits)).reduce((best, next) =>
    next.indices.length >= best.indices.length ? next : best,
  );
  const earlier = { grid: labels.grid, data: labels.data.slice() };
  for (const runs of flat) forEachRun(runs, (start, end, before) => earlier.data.fill(before, start, end));
  const slices = indices.map((index) => ({
    index,
    now: sectionOf(labels, { axis, index }),
    was: sectionOf(earlier, { axis, index }).data,
  }));
  return { axis, slices };
}
