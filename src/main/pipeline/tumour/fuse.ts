import type { Vec3 } from "../../../core/geometry/vector.ts";
import { islandsOf } from "../../../core/image/islands.ts";
import { indicesWhere, markedIndices } from "../../../core/image/volume.ts";
import { LABEL } from "../../../core/labels.ts";
import { labelAt, labelOf, LIKELY, type Probabilities } from "../../../core/probabilities.ts";

/** In voxels, which are cubic millimetres. A smaller island is a speck, unless it holds a nodule. */
const LEAST_LESION = 100;

/** The enhancing voxels of a nodule: a ball just under 3 mm across. Fewer in a whole lesion are noise. */
export const LEAST_NODULE = 10;

/** Of 255. The networks draw enhancement a little wide. This moves its edge only: `restore` keeps every nodule. */
const ENHANCING_EDGE = 150;

export interface Fusion {
  readonly labels: Uint8Array;
  /** The islands of the labels, largest first. */
  readonly lesions: readonly Int32Array[];
  /** 1 where the networks would give different labels. */
  readonly disagreement: Uint8Array;
}

/** The mean of the networks, leaving out one that marks under half as much of this lesion as another. */
function blend(labels: Uint8Array, lesion: Int32Array, answers: readonly Probabilities[]): void {
  const counts = answers.map(([whole]) => indicesWhere(lesion, (i) => whole[i] >= LIKELY).length);
  const voters = answers.filter((_, n) => 2 * counts[n] >= Math.max(...counts));
  const mean = (region: number, i: number): number => {
    let sum = 0;
    for (const answer of voters) sum += answer[region][i];
    return sum / voters.length + 0.5;
  };
  for (const i of lesion) labels[i] = labelOf(mean(0, i), mean(1, i), mean(2, i) - (ENHANCING_EDGE - LIKELY));
}

/** Puts back each of one network's own lesions and enhancing nodules that the blend has all but erased. */
function restore(labels: Uint8Array, blended: Uint8Array, marked: Int32Array, size: Vec3, answer: Probabilities): void {
  const kinds = [
    { least: LEAST_LESION, is: (label: number) => label !== 0 },
    { least: LEAST_NODULE, is: (label: number) => label === LABEL.enhancing },
  ];
  for (const { least, is } of kinds) {
    const own = indicesWhere(marked, (i) => is(labelAt(answer, i)));
    for (const { indices } of islandsOf(own, size)) {
      const lost = indicesWhere(indices, (i) => !is(blended[i]));
      if (indices.length < least || indices.length - lost.length >= Math.max(least, indices.length / 4)) continue;
      for (const i of lost) if (!is(labels[i])) labels[i] = labelAt(answer, i);
    }
  }
}

/** Erases specks and stray enhancement, and returns the islands that stay. */
function dropSpecks(labels: Uint8Array, marked: Int32Array, size: Vec3): Int32Array[] {
  const lesions = [];
  const labelled = indicesWhere(marked, (i) => labels[i] !== 0);
  for (const { indices } of islandsOf(labelled, size)) {
    const enhancing = indicesWhere(indices, (i) => labels[i] === LABEL.enhancing);
    const enhances = enhancing.length >= LEAST_NODULE;
    if (!enhances) for (const i of enhancing) labels[i] = LABEL.necrosis;
    if (enhances || indices.length >= LEAST_LESION) lesions.push(indices);
    else for (const i of indices) labels[i] = 0;
  }
  return lesions;
}

export function fuse(answers: readonly Probabilities[], size: Vec3): Fusion {
  const [labels, disagreement, anyMarks] = [0, 1, 2].map(() => new Uint8Array(answers[0][0].length));
  for (const [whole] of answers) for (const i of markedIndices(whole, LIKELY)) anyMarks[i] = 1;
  const marked = markedIndices(anyMarks);

  for (const { indices } of islandsOf(marked, size)) blend(labels, indices, answers);
  // Before restoring, since the mean can break a lesion into specks.
  dropSpecks(labels, marked, size);
  // Each network is judged against the blend alone, so that their order does not matter.
  const blended = labels.slice();
  for (const answer of answers) restore(labels, blended, marked, size, answer);
  for (const other of answers.slice(1)) {
    for (const i of marked) if (labelAt(other, i) !== labelAt(answers[0], i)) disagreement[i] = 1;
  }

  return { labels, lesions: dropSpecks(labels, marked, size), disagreement };
}
