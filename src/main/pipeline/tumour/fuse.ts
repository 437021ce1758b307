import type { Vec3 } from "../../../core/geometry/vector.ts";
import { findIslands } from "../../../core/image/islands.ts";
import { LABEL } from "../../../core/labels.ts";
import { labelOf, LIKELY, type Probabilities } from "./probabilities.ts";

/** In voxels, which are cubic millimetres. A smaller island is a speck, unless it holds a nodule. */
export const LEAST_LESION = 100;

/** The enhancing voxels of a nodule: a ball just under 3 mm across. */
export const LEAST_NODULE = 10;

export const labelAt = ([whole, core, enhancing]: Probabilities, i: number): number =>
  labelOf(whole[i], core[i], enhancing[i]);

export function countWhere(indices: Int32Array, holds: (index: number) => boolean): number {
  let count = 0;
  for (let n = 0; n < indices.length; n++) if (holds(indices[n])) count++;
  return count;
}

/** The islands of the voxels among `indices` that pass a test. */
function islandsWhere(indices: Int32Array, size: Vec3, holds: (index: number) => boolean): Int32Array[] {
  const mask = new Uint8Array(size[0] * size[1] * size[2]);
  for (let n = 0; n < indices.length; n++) if (holds(indices[n])) mask[indices[n]] = 1;
  return findIslands(mask, size).map((island) => island.indices);
}

/** The voxels that any network takes for tumour. */
export function markedVoxels(answers: readonly Probabilities[]): Int32Array {
  const marked: number[] = [];
  answers.forEach(([whole], n) => {
    const earlier = answers.slice(0, n);
    for (let i = 0; i < whole.length; i++) {
      if (whole[i] >= LIKELY && earlier.every(([other]) => other[i] < LIKELY)) marked.push(i);
    }
  });
  return Int32Array.from(marked);
}

/** The mean of the networks, leaving out one that marks under half as much of this lesion as another. */
function blend(labels: Uint8Array, lesion: Int32Array, answers: readonly Probabilities[]): void {
  const counts = answers.map(([whole]) => countWhere(lesion, (i) => whole[i] >= LIKELY));
  const voters = answers.filter((_, n) => 2 * counts[n] >= Math.max(...counts));
  const mean = (region: number, i: number): number => {
    let sum = 0;
    for (const answer of voters) sum += answer[region][i];
    return sum / voters.length + 0.5;
  };
  for (const i of lesion) labels[i] = labelOf(mean(0, i), mean(1, i), mean(2, i));
}

/** Puts back each of one network's own lesions and enhancing nodules that the blend has all but erased. */
function restore(labels: Uint8Array, marked: Int32Array, size: Vec3, answer: Probabilities): void {
  const kinds = [
    { least: LEAST_LESION, is: (label: number) => label !== 0 },
    { least: LEAST_NODULE, is: (label: number) => label === LABEL.enhancing },
  ];
  for (const { least, is } of kinds) {
    for (const island of islandsWhere(marked, size, (i) => is(labelAt(answer, i)))) {
      const kept = countWhere(island, (i) => is(labels[i]));
      if (island.length < least || kept >= Math.max(least, island.length / 4)) continue;
      for (const i of island) if (!is(labels[i])) labels[i] = labelAt(answer, i);
    }
  }
}

/** The label volume, and its islands without the specks, largest first. */
export function fuse(
  answers: readonly Probabilities[],
  marked: Int32Array,
  size: Vec3,
): { labels: Uint8Array; lesions: Int32Array[] } {
  const labels = new Uint8Array(answers[0][0].length);
  for (const lesion of islandsWhere(marked, size, () => true)) blend(labels, lesion, answers);
  for (const answer of answers) restore(labels, marked, size, answer);

  const lesions = [];
  for (const { indices } of findIslands(labels, size)) {
    const isSpeck =
      indices.length < LEAST_LESION && countWhere(indices, (i) => labels[i] === LABEL.enhancing) < LEAST_NODULE;
    if (isSpeck) for (const i of indices) labels[i] = 0;
    else lesions.push(indices);
  }
  return { labels, lesions };
}
