import { LABEL } from "../labels.ts";

/** Four numbers for each run of changed voxels: its first index, its length, its old label and its new label. */
export type Difference = readonly number[];

const VALUES: readonly number[] = [0, ...Object.values(LABEL)];

export function forEachRun(
  runs: Difference,
  visit: (start: number, end: number, before: number, after: number) => void,
): void {
  for (let n = 0; n < runs.length; n += 4) visit(runs[n], runs[n] + runs[n + 1], runs[n + 2], runs[n + 3]);
}

/** Throws, and changes nothing, unless `data` holds the old labels. */
export function applyDifference(data: Uint8Array, runs: Difference): void {
  forEachRun(runs, (start, end, before, after) => {
    let fits = VALUES.includes(after);
    for (let i = start; fits && i < end; i++) fits = data[i] === before;
    if (!fits) throw new Error("An edit does not fit the labels that it is applied to.");
  });
  forEachRun(runs, (start, end, _before, after) => data.fill(after, start, end));
}

export const invertDifference = (runs: Difference): Difference =>
  runs.map((value, n) => (n % 4 < 2 ? value : runs[n ^ 1]));
