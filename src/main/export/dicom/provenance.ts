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

export function provenanceOf(whole: DicomCase, label: number): Provenance {
  const [model, current] = [whole.segmentation.labels.data, whole.current.labels.data];
  let [isKept, isChanged] = [false, false];
  for (let i = 0; i < model.length && !(isKept && isChanged); i++) {
    if (model[i] !== label && current[i] !== label) continue;
    if (model[i] === current[i]) isKept = true;
    else isChanged = true;
  }
  if (!isChanged) return { type: "AUTOMATIC", algorithm: networkNames(whole) };
  // A file does not always say truly how it was made, so only its part is stated.
  const { imported } = whole.current;
  if (imported) return { type: "SEMIAUTOMATIC", algorithm: `Imported from ${imported.format}` };
  const isErased = !current.includes(label);
  if (isKept || isErased) return { type: "SEMIAUTOMATIC", algorithm: networkNames(whole) };
  const isCalculated = whole.steps.some((step) => CALCULATED.test(step.name) && paints(step, label));
  return isCalculated ? { type: "SEMIAUTOMATIC", algorithm: "Gliometer's editing tools" } : { type: "MANUAL" };
}
