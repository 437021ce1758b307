import { boxGrid, joinBoxes } from "./geometry/box.ts";
import { sameGrid, spacingMm } from "./geometry/grid.ts";
import { squaredDistancesMm } from "./image/distance.ts";
import { percentiles } from "./image/percentiles.ts";
import { resampleNearest } from "./image/resample-nearest.ts";
import { occupiedBox, type Mask, type Volume } from "./image/volume.ts";
import { REGION_LABELS } from "./labels.ts";

export const SCORED_REGIONS = ["whole", "core", "enhancing"] as const;
type ScoredRegion = (typeof SCORED_REGIONS)[number];

/** A figure is null where it is not defined. */
export interface Score {
  readonly dice: number | null;
  readonly sensitivity: number | null;
  readonly hausdorff95Mm: number | null;
}

export type Scores = Record<ScoredRegion, Score>;

const byScoredRegion = (make: (region: ScoredRegion) => Score): Scores => ({
  whole: make("whole"),
  core: make("core"),
  enhancing: make("enhancing"),
});

/** The voxels of a mask that have a face outside it. */
function surfaceOf({ grid, data }: Mask): Uint8Array {
  const [nx, ny, nz] = grid.size;
  const surface = data.slice();
  for (let z = 1; z < nz - 1; z++) {
    for (let y = 1; y < ny - 1; y++) {
      for (let x = 1, i = (z * ny + y) * nx + 1; x < nx - 1; x++, i++) {
        const enclosed =
          data[i - 1] & data[i + 1] & data[i - nx] & data[i + nx] & data[i - nx * ny] & data[i + nx * ny];
        if (enclosed) surface[i] = 0;
      }
    }
  }
  return surface;
}

/** The larger of the two directions' 95th percentiles of the distances between the surfaces. */
function hausdorff95Mm(a: Mask, b: Mask): number {
  const [first, second] = [surfaceOf(a), surfaceOf(b)];
  const directed = (from: Uint8Array, to: Uint8Array): number => {
    const squares = squaredDistancesMm(to, a.grid.size, spacingMm(a.grid)).filter((_, i) => from[i] === 1);
    return Math.sqrt(percentiles(squares, [95])[0]);
  };
  return Math.max(directed(first, second), directed(second, first));
}

function scoreMasks(prediction: Mask, reference: Mask): Score {
  let [predicted, expected, shared] = [0, 0, 0];
  for (let i = 0; i < reference.data.length; i++) {
    predicted += prediction.data[i];
    expected += reference.data[i];
    shared += prediction.data[i] & reference.data[i];
  }
  if (predicted + expected === 0) return { dice: 1, sensitivity: null, hausdorff95Mm: 0 };
  return {
    dice: (2 * shared) / (predicted + expected),
    sensitivity: expected > 0 ? shared / expected : null,
    hausdorff95Mm: predicted > 0 && expected > 0 ? hausdorff95Mm(prediction, reference) : null,
  };
}

export const onGridOf = ({ grid }: Volume, labels: Volume<Uint8Array>): Volume<Uint8Array> =>
  sameGrid(labels.grid, grid) ? { grid, data: labels.data } : resampleNearest(labels, grid, Uint8Array);

/** Compares two label volumes in patient coordinates, on the reference's lattice. */
export function scoreLabels(prediction: Volume<Uint8Array>, reference: Volume<Uint8Array>): Scores {
  const placed = onGridOf(reference, prediction);
  const boxes = [placed, reference].map(occupiedBox).filter((box) => box !== undefined);
  const grid = boxGrid(
    reference.grid,
    boxes.length > 0 ? boxes.reduce(joinBoxes) : { start: [0, 0, 0], end: [1, 1, 1] },
  );
  const cropped = [placed, reference].map((labels) => resampleNearest(labels, grid, Uint8Array).data);
  return byScoredRegion((region) => {
    const [a, b] = cropped.map((data) => ({ grid, data: data.map((label) => +REGION_LABELS[region].includes(label)) }));
    return scoreMasks(a, b);
  });
}

/** The mean of each figure over the cases in which it is defined. */
export function meanScores(cases: readonly Scores[]): Scores {
  const mean = (region: ScoredRegion, figure: keyof Score): number | null => {
    const values = cases.map((scores) => scores[region][figure]).filter((value) => value !== null);
    return values.length > 0 ? values.reduce((a, b) => a + b) / values.length : null;
  };
  return byScoredRegion((region) => ({
    dice: mean(region, "dice"),
    sensitivity: mean(region, "sensitivity"),
    hausdorff95Mm: mean(region, "hausdorff95Mm"),
  }));
}
