import type { Span } from "../editing/spans.ts";
import { voxelVolumeMl, type Grid } from "../geometry/grid.ts";
import { subtract } from "../geometry/vector.ts";
import type { Midline, Side } from "./measures.ts";

/** A shape crosses the midline when this much of it lies beyond doubt, and `CROSSING_MM` or more, on each side. */
const CROSSING_ML = 0.1;
const CROSSING_MM = 5;
/** A shape has a side when this much of it lies there, and its centre does so beyond doubt. */
const SIDE_SHARE = 2 / 3;

/** How far the true fissure may lie from the plane. It grows away from the brain's centre, as the poles bend aside. */
const doubtMm = (fromCentreMm: number): number => 3 + 0.07 * fromCentreMm;

export function sideOf(spans: readonly Span[], grid: Grid, { point, left }: Midline): { side: Side; crosses: boolean } {
  const [nx, ny] = grid.size;
  const first = subtract(grid.voxelToPatient.origin, point);
  let [voxels, sumMm, sumDoubtMm, onLeft, farLeft, farRight] = [0, 0, 0, 0, 0, 0];
  for (const { start, end } of spans) {
    const row = Math.floor(start / nx);
    const [x, y, z] = [first[0] + (start % nx), first[1] + (row % ny), first[2] + Math.floor(row / ny)];
    const startMm = left[0] * x + left[1] * y + left[2] * z;
    const length = end - start;
    const rightOf = (placeMm: number): number =>
      Math.min(length, Math.max(0, Math.ceil((placeMm - startMm) / left[0])));
    const doubt = doubtMm(Math.sqrt(y * y + z * z));
    voxels += length;
    sumMm += length * (startMm + (left[0] * (length - 1)) / 2);
    sumDoubtMm += length * doubt;
    onLeft += length - rightOf(0);
    farLeft += length - rightOf(Math.max(CROSSING_MM, doubt));
    farRight += rightOf(-Math.max(CROSSING_MM, doubt));
  }
  const hasSide = Math.abs(sumMm) > sumDoubtMm && (sumMm > 0 ? onLeft : voxels - onLeft) >= SIDE_SHARE * voxels;
  return {
    side: hasSide ? (sumMm > 0 ? "left" : "right") : "midline",
    crosses: Math.min(farLeft, farRight) * voxelVolumeMl(grid) >= CROSSING_ML,
  };
}
