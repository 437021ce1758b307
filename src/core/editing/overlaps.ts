import type { Island } from "../image/islands.ts";
import type { LesionRecord } from "./lesion-record.ts";

/** Consecutive voxels of one island. A large tumour has some sixty times fewer runs than voxels. */
export interface Run {
  readonly start: number;
  readonly end: number;
  readonly island: number;
}

export function runsOf({ indices }: Island, island = 0): Run[] {
  const runs: Run[] = [];
  for (let n = 0; n < indices.length;) {
    const start = indices[n];
    let end = start;
    for (; n < indices.length && indices[n] === end; n++) end++;
    runs.push({ start, end, island });
  }
  return runs;
}

/** Among runs in order, the place of the one that holds a voxel, or else of the next. */
export function firstEndingAfter(runs: readonly Run[], index: number): number {
  let [low, high] = [0, runs.length];
  while (low < high) {
    const middle = (low + high) >> 1;
    if (runs[middle].end > index) high = middle;
    else low = middle + 1;
  }
  return low;
}

export interface Overlap {
  readonly record: LesionRecord;
  readonly island: number;
  readonly voxels: number;
}

/** Between each earlier lesion and each island, the largest first. `runs` are the islands', in order. */
export function overlapsOf(earlier: readonly (Island & { record: LesionRecord })[], runs: readonly Run[]): Overlap[] {
  const overlaps = earlier.flatMap((lesion) => {
    const counts = new Map<number, number>();
    for (const { start, end } of runsOf(lesion)) {
      for (let n = firstEndingAfter(runs, start); n < runs.length && runs[n].start < end; n++) {
        const shared = Math.min(end, runs[n].end) - Math.max(start, runs[n].start);
        counts.set(runs[n].island, (counts.get(runs[n].island) ?? 0) + shared);
      }
    }
    return [...counts].map(([island, voxels]) => ({ record: lesion.record, island, voxels }));
  });
  return overlaps.sort((a, b) => b.voxels - a.voxels);
}
