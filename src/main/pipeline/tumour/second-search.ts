import { findIslands } from "../../../core/image/islands.ts";
import { indicesWhere, markedIndices } from "../../../core/image/volume.ts";
import { LIKELY, type Probabilities } from "../../../core/probabilities.ts";
import type { Segmentation } from "../../../core/segmentation.ts";

/** 1 mL. */
const SMALL_VOXELS = 1000;

const LEAST_DICE = 0.5;

/**
 * Whether the fast route's answer can stand: the networks agree on a tumour. Otherwise the scout may have missed it,
 * or a box without any clear tumour in it may have misled a network that normalises by its window.
 */
export function isConvincing(answers: readonly Probabilities[]): boolean {
  const marked = answers.map(([whole]) => markedIndices(whole, LIKELY));
  const shared = indicesWhere(marked[0], (i) => answers.every(([whole]) => whole[i] >= LIKELY)).length;
  const mean = marked.reduce((sum, { length }) => sum + length, 0) / marked.length;
  return shared >= Math.max(SMALL_VOXELS, LEAST_DICE * mean);
}

/** A small lesion shows better in its own box than in the whole brain, so the second search must not take it away. */
export function keepSmallLesions(
  { labels, probabilities }: Pick<Segmentation, "labels" | "probabilities">,
  into: readonly Probabilities[],
): void {
  const [firsts, seconds] = [probabilities.flat(), into.flat()];
  for (const { indices } of findIslands(labels.data, labels.grid.size)) {
    if (indices.length >= SMALL_VOXELS) continue;
    seconds.forEach((second, n) => {
      for (const i of indices) second[i] = Math.max(second[i], firsts[n][i]);
    });
  }
}
