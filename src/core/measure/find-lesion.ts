import { boxAround } from "../editing/pieces.ts";
import { spanHolding } from "../editing/spans.ts";
import { mapPoint, type PatientPoint } from "../geometry/affine.ts";
import { boxHolds, wholeBox, type Box } from "../geometry/box.ts";
import { nearestVoxel, patientToVoxel, voxelIndex, type Grid } from "../geometry/grid.ts";
import { add, distance } from "../geometry/vector.ts";
import type { MeasuredLesion } from "./measures.ts";
import type { LesionRef } from "./measuring.ts";

type Shaped = Pick<MeasuredLesion, "spans">;
type Placed = Pick<MeasuredLesion, "areaId" | "centre" | "spans">;

interface Among<T> {
  readonly grid: Grid;
  readonly lesions: readonly T[];
}

function voxelBox(grid: Grid, point: PatientPoint): Box {
  const start = nearestVoxel(mapPoint(patientToVoxel(grid), point));
  return { start, end: add(start, [1, 1, 1]) };
}

export function lesionAt<T extends Shaped>({ grid, lesions }: Among<T>, point: PatientPoint): T | undefined {
  const box = voxelBox(grid, point);
  const index = voxelIndex(grid.size, box.start);
  return boxHolds(wholeBox(grid.size), box) ? lesions.find(({ spans }) => spanHolding(spans, index)) : undefined;
}

/**
 * The lesion that a stored reference means now: the one that holds its voxel. Where that voxel is no longer tumour, it
 * is the nearest in the same area or, for one of several cores, the nearest that lies around the voxel. After a merge
 * several references find one lesion, and after a removal they find none.
 */
export function findLesion<T extends Placed>(among: Among<T>, { areaId, atMm }: LesionRef): T | undefined {
  const { grid, lesions } = among;
  const isHeir = (lesion: T): boolean =>
    areaId ? lesion.areaId === areaId : boxHolds(boxAround(lesion.spans, grid.size), voxelBox(grid, atMm));
  const nearestFirst = (a: T, b: T): number => distance(a.centre, atMm) - distance(b.centre, atMm);
  return lesionAt(among, atMm) ?? lesions.filter(isHeir).sort(nearestFirst).at(0);
}
