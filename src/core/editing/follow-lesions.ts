import { voxelIndex } from "../geometry/grid.ts";
import type { Vec3 } from "../geometry/vector.ts";
import { isPresent, type LesionRecord } from "./lesion-record.ts";
import { overlapsOf } from "./overlaps.ts";
import { pieceCentre, type Piece } from "./pieces.ts";
import { spanHolding } from "./spans.ts";

/** An island of whole tumour with its record. */
interface PlacedLesion extends Piece {
  readonly record: LesionRecord;
}

export interface Lesions {
  /** Largest first. */
  readonly placed: readonly PlacedLesion[];
  /** Those of lesions that are gone too, in order of id. */
  readonly records: readonly LesionRecord[];
}

/**
 * Gives each island a record. An id goes with the most voxels: to the largest part of a split, and from the largest
 * part of a merge. An island without one takes the record whose seed it holds, so a lesion that returns is the same.
 */
export function followLesions({ placed: earlier, records }: Lesions, islands: readonly Piece[], size: Vec3): Lesions {
  const runs = islands
    .flatMap(({ spans }, island) => spans.map(({ start, end }) => ({ start, end, island })))
    .sort((a, b) => a.start - b.start);
  const islandAt = ({ seed }: LesionRecord): number => spanHolding(runs, voxelIndex(size, seed))?.island ?? -1;
  const overlaps = overlapsOf(earlier, runs);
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
    const seed = heir && islandAt(heir) === island ? heir.seed : pieceCentre(found, size);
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
      if (record.status === "merged") {
        // It goes where its host goes: into a third lesion, or away.
        const island = overlaps.find((overlap) => overlap.record.id === record.mergedInto)?.island;
        if (taken.has(record.mergedInto ?? 0)) return record;
        if (island !== undefined) return { ...record, mergedInto: placed[island].record.id };
        return { id: record.id, seed: record.seed, status: "erased" };
      }
      if (!isPresent(record)) return record;
      const merge = overlaps.find((overlap) => overlap.record.id === record.id);
      if (!merge) return { ...record, status: "erased" };
      return { ...record, status: "merged", mergedInto: placed[merge.island].record.id };
    });
  placed.sort((a, b) => b.voxels - a.voxels || a.record.id - b.record.id);
  return { placed, records: [...placed.map(({ record }) => record), ...gone].sort((a, b) => a.id - b.id) };
}
