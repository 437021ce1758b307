import { mapPoint } from "../../core/geometry/affine.ts";
import { voxelAt } from "../../core/geometry/grid.ts";
import { percentiles } from "../../core/image/percentiles.ts";
import type { Mask } from "../../core/image/volume.ts";
import type { Picture } from "../../core/imaging/picture.ts";
import type { Sequence } from "../../core/imaging/sequence.ts";
import { valueAt } from "../../core/imaging/value-at.ts";

const SAMPLES = 10_000;

/**
 * Contrast T1 minus plain T1. The scanner gives each series its own gain, so the plain one is first scaled by their
 * median ratio in the brain, most of which does not enhance.
 */
export function subtractionPicture(contrast: Sequence, plain: Sequence, brain: Mask): Picture {
  const ratios: number[] = [];
  const levels: number[] = [];
  // An irrational step falls on no pattern of rows or slices.
  for (let at = 0; at < brain.data.length; at += brain.data.length / SAMPLES + Math.SQRT1_2) {
    if (brain.data[Math.floor(at)] === 0) continue;
    const point = mapPoint(brain.grid.voxelToPatient, voxelAt(brain.grid.size, Math.floor(at)));
    const [after, before] = [valueAt(contrast, point) ?? 0, valueAt(plain, point) ?? 0];
    if (after <= 0 || before <= 0) continue;
    ratios.push(after / before);
    levels.push(after);
  }
  const median = (values: number[]): number =>
    values.length > 0 ? percentiles(Float32Array.from(values), [50])[0] : 1;
  const tissue = median(levels);
  return {
    role: "t1c",
    title: "Subtraction",
    sequences: [{ ...contrast, black: -0.15 * tissue, white: 1.5 * tissue }],
    minus: { volume: plain, gain: median(ratios) },
  };
}
