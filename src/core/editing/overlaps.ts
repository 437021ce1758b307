import type { LesionRecord } from "./lesion-record.ts";
import type { Piece } from "./pieces.ts";
import { firstEndingAfter, type Span } from "./spans.ts";

export interface Run extends Span {
  readonly island: number;
}

export interface Overlap {
  readonly record: LesionRecord;
  readonly island: number;
  readonly voxels: number;
}

/** Between each earlier lesion and each island, the largest first. `runs` are the islands', in order. */
export function overlapsOf(earlier: readonly (Piece & { record: LesionRecord })[], runs: readonly Run[]): Overlap[] {
  const overlaps = earlier.flatMap((lesion) => {
    const counts = new Map<number, number>();
    for (const { start, end } of lesion.spans) {
      for (let n = firstEndingAfter(runs, start); n < runs.length && runs[n].start < end; n++) {
        const shared = Math.min(end, runs[n].end) - Math.max(start, runs[n].start);
        counts.set(runs[n].island, (counts.get(runs[n].island) ?? 0) + shared);
      }
    }
    return [...counts].map(([island, voxels]) => ({ record: lesion.record, island, voxels }));
  });
  return overlaps.sort((a, b) => b.voxels - a.voxels);
}
