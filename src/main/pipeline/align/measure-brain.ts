import { spacingMm } from "../../../core/geometry/grid.ts";
import { perAxis } from "../../../core/geometry/vector.ts";
import { percentiles } from "../../../core/image/percentiles.ts";
import { resample } from "../../../core/image/resample.ts";
import type { Mask, Volume } from "../../../core/image/volume.ts";
import type { BrainField } from "./extract-brain.ts";
import { above, maskVolumeMl } from "./masks.ts";

const TEXTURE_STEP_MM = 6;
const BAND_MM = 2;

/** How much the inside varies from place to place, as a share of its brightness. Smooth shading does not count. */
export function measureTexture(image: Volume, brain: Mask): number {
  const { data } = resample(image, brain.grid);
  const [nx, ny] = brain.grid.size;
  const strides = perAxis((i) => Math.ceil(TEXTURE_STEP_MM / spacingMm(brain.grid)[i] - 0.1) * [1, nx, nx * ny][i]);
  const around = strides.flatMap((stride) => [stride, -stride]);
  const contrasts: number[] = [];
  for (let i = 0; i < data.length; i += 17) {
    if (!brain.data[i] || !around.every((offset) => brain.data[i + 2 * offset])) continue;
    const mean = around.reduce((sum, offset) => sum + data[i + offset], 0) / around.length;
    contrasts.push(Math.abs(data[i] / mean - 1) || 0);
  }
  return contrasts.length > 0 ? percentiles(Float32Array.from(contrasts), [90])[0] : 0;
}

/**
 * The volume within 2 mm of the edge, by the network's own distances, against that of a ball as large as the brain.
 * It grows where the outline is ragged and where the network is unsure of it.
 */
export function measureRaggedness(field: BrainField): number {
  const volumeAbove = (level: number): number => 1000 * maskVolumeMl(above(field, level));
  const ballSurface = Math.cbrt(36 * Math.PI * volumeAbove(0) ** 2);
  return (volumeAbove(-BAND_MM) - volumeAbove(BAND_MM)) / (2 * BAND_MM * ballSurface);
}
