import type { Rigid } from "../geometry/affine.ts";
import { movedGrid, voxelIndex } from "../geometry/grid.ts";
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

/** The window comes from the middle half of each axis, which is brain rather than air or bright scalp. */
export function toSequence({ grid, data }: Volume): Sequence {
  const [xs, ys, zs] = grid.size.map((size) =>
    Array.from({ length: SAMPLES_PER_AXIS }, (_, n) => Math.floor(size * (0.25 + n / SAMPLES_PER_AXIS / 2))),
  );
  const samples = new Float32Array(SAMPLES_PER_AXIS ** 3);
  let count = 0;
  for (const z of zs) for (const y of ys) for (const x of xs) samples[count++] = data[voxelIndex(grid.size, [x, y, z])];
  const [dark, bright] = percentiles(samples, [0.5, 99.5]);
  const black = Math.min(0, dark);
  return { grid, data, black, white: black + ((bright - black) * HEADROOM || 1) };
}

export const movedSequence = (sequence: Sequence, motion: Rigid): Sequence => ({
  ...sequence,
  grid: movedGrid(sequence.grid, motion),
});
