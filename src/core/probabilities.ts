import { LABEL } from "./labels.ts";

/** Whole tumour, core and enhancing tumour on the case's grid, from 0 to 255. Where no network has looked, 0. */
export type Probabilities = readonly [whole: Uint8Array, core: Uint8Array, enhancing: Uint8Array];

/** The lowest value that is more likely than not. */
export const LIKELY = 128;

export const emptyProbabilities = (voxels: number): Probabilities => [
  new Uint8Array(voxels),
  new Uint8Array(voxels),
  new Uint8Array(voxels),
];

/** The regions are nested: each counts only inside the one before. */
export function labelOf(whole: number, core: number, enhancing: number): number {
  if (whole < LIKELY) return 0;
  if (core < LIKELY) return LABEL.oedema;
  return enhancing < LIKELY ? LABEL.necrosis : LABEL.enhancing;
}

export const labelAt = (answer: Probabilities, i: number): number => labelOf(answer[0][i], answer[1][i], answer[2][i]);
