import { voxelIndex } from "../geometry/grid.ts";
import { product, type Vec3 } from "../geometry/vector.ts";
import { islandCentre } from "../image/island-centre.ts";
import type { Island } from "../image/islands.ts";
import { isPresent, type LesionRecord } from "./lesion-record.ts";

/** An island of whole tumour with its record. */
export interface PlacedLesion extends Island {
  readonly record: LesionRecord;
}

export interface Lesions {
  /** Largest first. */
  readonly placed: readonly PlacedLesion[];
  /** Those of lesions that are gone too, in order of id. */
  readonly records: readonly LesionRecord[];
}

interface Overlap {
  readonly record: LesionRecord;
  readonly island: number;
  readonly voxels: number;
}

/** Between each earlier lesion and each island, the largest first. `numbers` counts the islands from 1. */
function overlapsOf(earlier: readonly PlacedLesion[], numbers: Int32Array): Overlap[] {
  const overlaps = earlier.flatMap(({ record, indices }) => {
    const counts = new Map<number, number>();
    for (let n = 0; n < indices.length;) {
      const [first, number] = [n, numbers[indices[n]]];
      while (n < indices.length && numbers[indices[n]] === number) n++;
      if (number > 0) counts.set(number - 1, (counts.get(number - 1) ?? 0) + n - first);
    }
    return [...counts].map(([island, voxels]) => ({ record, island, voxels }));
  });
  return overlaps.sort((a, b) => b.voxels - a.voxels);
}

/**
 * Gives each island a record. An id goes with the most voxels: to the largest part of a split, and from the largest
 * part of a merge. An island without one takes the record whose seed it holds, so a lesion that returns is the same.
 */
export function followLesions({ placed: earlier, records }: Lesions, islands: readonly Island[], size: Vec3): Lesions {
  const numbers = new Int32Array(product(size));
  islands.forEach(({ indices }, island) => {
    for (let n = 0; n < indices.length; n++) numbers[indices[n]] = island + 1;
  });
  const islandAt = ({ seed }: LesionRecord): number => numbers[voxelIndex(size, seed)] - 1;
  const overlaps = overlapsOf(earlier, numbers);
  const bySeed = [...records.filter(isPresent), ...records.filter((record) => !isPresent(record))];

  const heirs = new Map<number, LesionRecord>();
  const taken = new Set<number>();
  for (const { record, island } of [...overlaps, ...bySeed.map((record) => ({ record, island: islandAt(record) }))]) {
    if (island < 0 || heirs.has(island) || taken.has(record.id)) continue;
    heirs.set(island, record);
    taken.add(record.id);
  }

  let lastId = records.at(-1)?.id ?? 0;
  const placed = islands.map((found, island): PlacedLesion => {
    const heir = heirs.get(island);
    const parts = overlaps.filter((overlap) => overlap.island === island).map(({ record }) => record);
    const seed = heir && islandAt(heir) === island ? heir.seed : islandCentre(found.indices, size);
    // What the reader draws needs no review, but nothing unreviewed becomes accepted by touching it.
    const status = [...(heir ? [heir] : []), ...parts].every((part) => part.status === "accepted")
      ? "accepted"
      : "unreviewed";
    const splitFrom = heir ? heir.splitFrom : parts.at(0)?.id;
    return { ...found, record: { id: heir?.id ?? ++lastId, seed, status, ...(splitFrom && { splitFrom }) } };
  });
  const gone = records
    .filter(({ id }) => !taken.has(id))
    .map((record): LesionRecord => {
      if (!isPresent(record)) return record;
      const merge = overlaps.find((overlap) => overlap.record.id === record.id);
      if (!merge) return { ...record, status: "erased" };
      return { ...record, status: "merged", mergedInto: placed[merge.island].record.id };
    });
  return { placed, records: [...placed.map(({ record }) => record), ...gone].sort((a, b) => a.id - b.id) };
}
