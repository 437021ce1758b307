import { formatProduct } from "../measure/format.ts";
import { formatVolume } from "../volumes.ts";
import { formatChange, type Criterion } from "./rano.ts";

/** A lesion from the baseline, which is first, to the current study, which is last. A size of 0 is absence. */
export interface Course {
  readonly name: string;
  readonly isTarget: boolean;
  readonly states: readonly { readonly size: number; readonly isMeasurable: boolean }[];
}

export interface Disease {
  readonly courses: readonly Course[];
  /** Two or more. */
  readonly timePoints: number;
  readonly criterion: Criterion;
  readonly isNonEnhancing: boolean;
}

export const formatBurden = (size: number, criterion: Criterion): string =>
  criterion === "products" ? formatProduct(size) : formatVolume(size);

export const sumOf = (sizes: readonly number[]): number => sizes.reduce((a, b) => a + b, 0);

/** The targets' sum at each time point, and the earliest before the current one at which it was least. */
export function burdenOf({ courses, timePoints }: Disease): { sums: number[]; nadir: number } {
  const targets = courses.filter(({ isTarget }) => isTarget);
  const sums = Array.from({ length: timePoints }, (_, n) => sumOf(targets.map(({ states }) => states[n].size)));
  return { sums, nadir: sums.indexOf(Math.min(...sums.slice(0, -1))) };
}

export function setAgainst(disease: Disease, name: string, from: number, to: number): string {
  const [was, is] = [from, to].map((size) => formatBurden(size, disease.criterion));
  const change = formatChange(from, to);
  const what = disease.criterion === "products" ? "sum of products" : "volume";
  return `The targets' ${what} is ${is} against ${was} at ${name}${change && ` (${change})`}`;
}
