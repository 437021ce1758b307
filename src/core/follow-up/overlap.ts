import { countVoxels, spanHolding, type Span } from "../editing/spans.ts";
import { chain, invert, mapPoint, type Affine, type Rigid } from "../geometry/affine.ts";
import { holdsVoxel, nearestVoxel, patientToVoxel, voxelAt, voxelIndex, type Grid } from "../geometry/grid.ts";
import { distance } from "../geometry/vector.ts";
import type { FollowedLesion } from "./figures.ts";

export interface Sighting {
  readonly lesion: FollowedLesion;
  readonly grid: Grid;
}

interface Shape {
  readonly spans: readonly Span[];
  readonly grid: Grid;
  readonly voxels: number;
}

const SAMPLES = 500;

function shareInside(part: Shape, other: Shape, motion: Rigid): number {
  const toOther: Affine<"voxel", "voxel"> = chain(chain(part.grid.voxelToPatient, motion), patientToVoxel(other.grid));
  const stride = Math.ceil(part.voxels / SAMPLES);
  let [count, inside, skip] = [0, 0, 0];
  for (const { start, end } of part.spans) {
    let i = start + skip;
    for (; i < end; i += stride, count++) {
      const voxel = nearestVoxel(mapPoint(toOther, voxelAt(part.grid.size, i)));
      if (holdsVoxel(other.grid.size, voxel) && spanHolding(other.spans, voxelIndex(other.grid.size, voxel))) inside++;
    }
    skip = i - end;
  }
  return inside / count;
}

export const apartMm = (earlier: Sighting, later: Sighting, toLater: Rigid): number =>
  distance(mapPoint(toLater, earlier.lesion.centre), later.lesion.centre);

/** How much of the smaller lies in the larger. Where both have cores those decide, as one oedema may hold several. */
export function overlapOf(earlier: Sighting, later: Sighting, toLater: Rigid): number {
  if (apartMm(earlier, later, toLater) > earlier.lesion.reachMm + later.lesion.reachMm) return 0;
  const byCores = [earlier, later].every(({ lesion }) => lesion.coreSpans.length > 0);
  const [before, after] = [earlier, later].map(({ lesion, grid }): Shape => {
    const spans = byCores ? lesion.coreSpans : lesion.spans;
    return { spans, grid, voxels: countVoxels(spans) };
  });
  return before.voxels < after.voxels
    ? shareInside(before, after, toLater)
    : shareInside(after, before, invert(toLater));
}
