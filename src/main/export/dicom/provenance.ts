import { occupiedSpans } from "../../../core/editing/spans.ts";
import type { Step } from "../../../core/editing/step.ts";
import type { DicomCase } from "./source.ts";
import { description } from "./values.ts";

/** How a segment came to be. */
export interface Provenance {
  readonly type: "AUTOMATIC" | "SEMIAUTOMATIC" | "MANUAL";
  readonly algorithm?: string;
}

/** The edits in which the program, not the reader's hand, finds the outline. */
const CALCULATED = /^(Segment here|Grow a region|Interpolate|Relabel)/;

export const networkNames = ({ current }: DicomCase): string =>
  description(current.networks.map(({ title }) => title).join(" and "));

const paints = ({ voxels }: Step, label: number): boolean => voxels.some((value, n) => n % 4 === 3 && value === label);

/** By label, how many voxels the reader has kept, added and removed. */
export function compareLabels({ segmentation, current }: DicomCase): {
  kept: Uint32Array;
  added: Uint32Array;
  removed: Uint32Array;
} {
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

export function provenanceOf(
  whole: DicomCase,
  label: number,
  { kept, added, removed }: ReturnType<typeof compareLabels>,
): Provenance {
  if (added[label] + removed[label] === 0) return { type: "AUTOMATIC", algorithm: networkNames(whole) };
  // A file does not always say truly how it was made, so only its part is stated.
  const { imported } = whole.current;
  if (imported) return { type: "SEMIAUTOMATIC", algorithm: `Imported from ${imported.format}` };
  if (kept[label] > 0 || added[label] === 0) return { type: "SEMIAUTOMATIC", algorithm: networkNames(whole) };
  const isCalculated = whole.steps.some((step) => CALCULATED.test(step.name) && paints(step, label));
  return isCalculated ? { type: "SEMIAUTOMATIC", algorithm: "Gliometer's editing tools" } : { type: "MANUAL" };
}
