import type { Span } from "../editing/spans.ts";
import { voxelVolumeMl, type Grid } from "../geometry/grid.ts";
import { dot, subtract } from "../geometry/vector.ts";
import type { Midline, Side } from "./measures.ts";

/** A shape crosses the midline when this much of it lies farther than `CROSSING_MM` from it on each side. */
const CROSSING_ML = 0.1;
const CROSSING_MM = 5;
/** A shape has a side when this much of it lies there, and its centre is farther than the plane can be trusted. */
const SIDE_SHARE = 2 / 3;
const SIDE_MM = 3;

export function sideOf(spans: readonly Span[], grid: Grid, { point, left }: Midline): { side: Side; crosses: boolean } {
  const [nx, ny] = grid.size;
  const [perColumn, perRow, perSlice] = left;
  const atOrigin = dot(left, subtract(grid.voxelToPatient.origin, point));
  let [voxels, sumMm, onLeft, farLeft, farRight] = [0, 0, 0, 0, 0];
  for (const { start, end } of spans) {
    const row = Math.floor(start / nx);
    const firstMm = atOrigin + perColumn * (start % nx) + perRow * (row % ny) + perSlice * Math.floor(row / ny);
    const length = end - start;
    const rightOf = (placeMm: number): number =>
      Math.min(length, Math.max(0, Math.ceil((placeMm - firstMm) / perColumn)));
    voxels += length;
    sumMm += length * (firstMm + (perColumn * (length - 1)) / 2);
    onLeft += length - rightOf(0);
    farLeft += length - rightOf(CROSSING_MM);
    farRight += rightOf(-CROSSING_MM);
  }
  const hasSide = Math.abs(sumMm) > SIDE_MM * voxels && (sumMm > 0 ? onLeft : voxels - onLeft) >= SIDE_SHARE * voxels;
  return {
    side: hasSide ? (sumMm > 0 ? "left" : "right") : "midline",
    crosses: Math.min(farLeft, farRight) * voxelVolumeMl(grid) >= CROSSING_ML,
  };
}
