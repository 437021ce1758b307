import { spacingMm } from "../../../core/geometry/grid.ts";
import { squaredDistancesMm } from "../../../core/image/distance.ts";
import { resample } from "../../../core/image/resample.ts";
import type { Mask, Volume } from "../../../core/image/volume.ts";
import type { BrainField } from "./extract-brain.ts";
import { above } from "./masks.ts";

/** The brain on the grid of a resampled reference, extended by the reader's margin, as far as the reference has data. */
export function drawBrain(field: BrainField, { grid, data: reference }: Volume<Float32Array>, marginMm: number): Mask {
  const { data } = above(resample(field, grid, -1), 0);
  if (marginMm > 0) {
    const squares = squaredDistancesMm(data, grid.size, spacingMm(grid));
    for (let i = 0; i < data.length; i++) if (squares[i] <= marginMm ** 2) data[i] = 1;
  }
  for (let i = 0; i < data.length; i++) if (Number.isNaN(reference[i])) data[i] = 0;
  return { grid, data };
}
