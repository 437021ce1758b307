import type { Rigid } from "../../core/geometry/affine.ts";
import { movedGrid, voxelIndex } from "../../core/geometry/grid.ts";
import { perAxis } from "../../core/geometry/vector.ts";
import { percentiles } from "../../core/image/percentiles.ts";
import type { Volume } from "../../core/image/volume.ts";

/** A series as acquired, with the values that show as black and as white until the reader changes the window. */
export interface Sequence extends Volume {
  readonly black: number;
  readonly white: number;
}

const SAMPLES_PER_AXIS = 32;
/** Leaves the brightest tissue short of white, so that its structure shows. */
const HEADROOM = 1.1;

/** The window comes from the middle half of each axis, which is brain rather than air or bright scalp. */
export function toSequence({ grid, data }: Volume): Sequence {
  const samples = Float32Array.from({ length: SAMPLES_PER_AXIS ** 3 }, (_, n) => {
    const fractions = perAxis((i) => (Math.floor(n / SAMPLES_PER_AXIS ** i) % SAMPLES_PER_AXIS) / SAMPLES_PER_AXIS);
    const voxel = perAxis((i) => Math.floor(grid.size[i] * (0.25 + fractions[i] / 2)));
    return data[voxelIndex(grid.size, voxel)];
  });
  const [dark, bright] = percentiles(samples, [0.5, 99.5]);
  const black = Math.min(0, dark);
  return { grid, data, black, white: black + ((bright - black) * HEADROOM || 1) };
}

export const movedSequence = (sequence: Sequence, motion: Rigid): Sequence => ({
  ...sequence,
  grid: movedGrid(sequence.grid, motion),
});
