import type { Rigid } from "../geometry/affine.ts";
import { movedGrid, voxelIndex } from "../geometry/grid.ts";
import { clamp } from "../geometry/vector.ts";
import { percentiles } from "../image/percentiles.ts";
import type { Volume } from "../image/volume.ts";

/** A series as acquired, with the values that show as black and as white until the reader changes the window. */
export interface Sequence extends Volume {
  readonly black: number;
  readonly white: number;
}

const SAMPLES_PER_AXIS = 24;
/** Leaves the brightest tissue short of white, so that its structure shows. */
const HEADROOM = 1.1;
/** The lightest grey for ordinary brain, from 0 to 1. */
const BRAIN_GREY = 0.55;

/** Where nothing is much brighter than the brain, a scale from 0 washes it out. Only fluid may be lost in black. */
function raisedBlack(samples: Float32Array, white: number): number {
  const tissue = samples.filter((value) => value > 0);
  if (tissue.length === 0) return 0;
  const [fluid, brain] = percentiles(tissue, [2, 50]);
  return clamp((brain - BRAIN_GREY * white) / (1 - BRAIN_GREY), 0, Math.min(fluid, brain / 2));
}

/** The window comes from the middle half of each axis, which is brain rather than air or bright scalp. */
export function toSequence({ grid, data }: Volume): Sequence {
  const [xs, ys, zs] = grid.size.map((size) =>
    Array.from({ length: SAMPLES_PER_AXIS }, (_, n) => Math.floor(size * (0.25 + n / SAMPLES_PER_AXIS / 2))),
  );
  const samples = new Float32Array(SAMPLES_PER_AXIS ** 3);
  let count = 0;
  for (const z of zs) for (const y of ys) for (const x of xs) samples[count++] = data[voxelIndex(grid.size, [x, y, z])];
  const [dark, bright] = percentiles(samples, [0.5, 99.5]);
  const least = Math.min(0, dark);
  const white = least + ((bright - least) * HEADROOM || 1);
  return { grid, data, black: least < 0 ? least : raisedBlack(samples, white), white };
}

export const movedSequence = (sequence: Sequence, motion: Rigid): Sequence => ({
  ...sequence,
  grid: movedGrid(sequence.grid, motion),
});
