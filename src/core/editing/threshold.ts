import { boxSize, type Box } from "../geometry/box.ts";
import { findIslands } from "../image/islands.ts";
import type { Volume } from "../image/volume.ts";
import { LABEL } from "../labels.ts";
import { labelOf, LIKELY, type Probabilities } from "../probabilities.ts";
import { patchOf, type Patch } from "./patch.ts";

export interface Thresholding {
  /** From 0 to 1. A voxel is marked where its probability is at least 1 less this. */
  readonly sensitivity: number;
  /** Whether tumour labels already in the box give way. Otherwise only unlabelled voxels are filled. */
  readonly replaces: boolean;
}

const SPECK_VOXELS = 100;

/** A new speck would count as a lesion that the reader had drawn. The largest piece is what the reader asked for. */
function withoutNewSpecks(patch: Patch, before: Uint8Array): Patch {
  for (const { indices } of findIslands(patch.data, boxSize(patch.box)).slice(1)) {
    const isSpeck = indices.length < SPECK_VOXELS && indices.every((i) => patch.data[i] !== LABEL.enhancing);
    if (isSpeck && indices.every((i) => before[i] === 0)) for (const i of indices) patch.data[i] = 0;
  }
  return patch;
}

/** The labels in a box by the mean of the networks, leaving out one that sees under half as much there as another. */
export function thresholdBox(
  { grid: { size }, data }: Volume<Uint8Array>,
  answers: readonly Probabilities[],
  box: Box,
  { sensitivity, replaces }: Thresholding,
): Patch {
  const seen = answers.map(([whole]) => patchOf(size, box, (i) => whole[i]).data.reduce((sum, p) => sum + p, 0));
  const voters = answers.filter((_, n) => 2 * seen[n] >= Math.max(...seen));
  const shift = LIKELY - Math.max(1, 255 * (1 - sensitivity));
  const shifted = (region: number, i: number): number => {
    let sum = 0;
    for (const answer of voters) sum += answer[region][i];
    return sum / voters.length + shift;
  };
  const patch = patchOf(size, box, (i) =>
    data[i] === 0 || (replaces && data[i] !== LABEL.cavity)
      ? labelOf(shifted(0, i), shifted(1, i), shifted(2, i))
      : data[i],
  );
  return withoutNewSpecks(patch, patchOf(size, box, (i) => data[i]).data);
}
