import { BY_HAND } from "../../../core/editing/by-hand.ts";
import { occupiedSpans } from "../../../core/editing/spans.ts";
import { REVERT_ALL, type Step } from "../../../core/editing/step.ts";
import type { DicomCase } from "./source.ts";
import { description } from "./values.ts";

/** How a segment came to be. */
export interface Provenance {
  readonly type: "AUTOMATIC" | "SEMIAUTOMATIC" | "MANUAL";
  readonly algorithm?: string;
}

/** By label, how many voxels the reader has kept, added and removed. */
type Edits = Record<"kept" | "added" | "removed", Uint32Array>;

/** Their places among the four numbers of a run. */
const [OLD_LABEL, NEW_LABEL] = [2, 3];

export const networkNames = ({ current }: DicomCase): string =>
  description(current.networks.map(({ title }) => title).join(" and "));

const involves = ({ voxels }: Step, labels: readonly number[], place: number): boolean =>
  voxels.some((value, n) => n % 4 === place && labels.includes(value));

export function countEdits({ segmentation, current }: DicomCase): Edits {
  const [before, after] = [segmentation.labels.data, current.labels.data];
  const [kept, added, removed] = [new Uint32Array(256), new Uint32Array(256), new Uint32Array(256)];
  for (const { start, end } of occupiedSpans(after)) {
    for (let i = start; i < end; i++) (before[i] === after[i] ? kept : added)[after[i]]++;
  }
  for (const { start, end } of occupiedSpans(before)) {
    for (let i = start; i < end; i++) if (before[i] !== after[i]) removed[before[i]]++;
  }
  return { kept, added, removed };
}

/** Of the segment that stands for these labels. */
export function provenanceOf(whole: DicomCase, labels: readonly number[], edits: Edits): Provenance {
  const has = (counts: Uint32Array): boolean => labels.some((label) => counts[label] > 0);
  if (!has(edits.added) && !has(edits.removed)) return { type: "AUTOMATIC", algorithm: networkNames(whole) };
  const steps = whole.steps.slice(whole.steps.findLastIndex(({ name }) => name === REVERT_ALL) + 1);
  const painting = steps.filter((step) => involves(step, labels, NEW_LABEL));
  const imported = steps.findLast(
    (step) => step.imported && (painting.includes(step) || involves(step, labels, OLD_LABEL)),
  )?.imported;
  // A file does not always say truly how it was made, so only its part is stated.
  if (imported) return { type: "SEMIAUTOMATIC", algorithm: `Imported from ${imported.format}` };
  if (has(edits.kept) || !has(edits.added)) return { type: "SEMIAUTOMATIC", algorithm: networkNames(whole) };
  const isByHand = painting.every(({ name }) => Object.values(BY_HAND).includes(name));
  return isByHand ? { type: "MANUAL" } : { type: "SEMIAUTOMATIC", algorithm: "Gliometer's editing tools" };
}
