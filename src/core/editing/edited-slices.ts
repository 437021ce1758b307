import { voxelAt } from "../geometry/grid.ts";
import type { Axis, Vec3 } from "../geometry/vector.ts";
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

/** The slices of the latest edits, back to the first edit that did not lie in one slice along `axis`. In order. */
export function editedSlices(labels: Volume<Uint8Array>, axis: Axis, edits: readonly Difference[]): EditedSlice[] {
  const earlier = { grid: labels.grid, data: labels.data.slice() };
  const indices = new Set<number>();
  for (const runs of edits.filter(({ length }) => length > 0).reverse()) {
    const index = soleSlice(labels.grid.size, axis, runs);
    if (index === undefined) break;
    indices.add(index);
    forEachRun(runs, (start, end, before) => earlier.data.fill(before, start, end));
  }
  return [...indices]
    .sort((a, b) => a - b)
    .map((index) => ({
      index,
      now: sectionOf(labels, { axis, index }),
      was: sectionOf(earlier, { axis, index }).data,
    }));
}
