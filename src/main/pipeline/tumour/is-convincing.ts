import { indicesWhere, markedIndices } from "../../../core/image/volume.ts";
import { LIKELY, type Probabilities } from "../../../core/probabilities.ts";

/** 1 mL. */
const LEAST_SHARED_VOXELS = 1000;

const LEAST_DICE = 0.5;

/**
 * Whether the fast route's answer can stand: the networks agree on a tumour. Otherwise the scout may have missed it,
 * or a box without any clear tumour in it may have misled a network that normalises by its window.
 */
export function isConvincing(answers: readonly Probabilities[]): boolean {
  const marked = answers.map(([whole]) => markedIndices(whole, LIKELY));
  const shared = indicesWhere(marked[0], (i) => answers.every(([whole]) => whole[i] >= LIKELY)).length;
  const mean = marked.reduce((sum, { length }) => sum + length, 0) / marked.length;
  return shared >= Math.max(LEAST_SHARED_VOXELS, LEAST_DICE * mean);
}
