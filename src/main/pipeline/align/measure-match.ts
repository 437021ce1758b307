import { chain, IDENTITY, type Rigid } from "../../../core/geometry/affine.ts";
import { scale, type Vec3 } from "../../../core/geometry/vector.ts";
import type { Volume } from "../../../core/image/volume.ts";
import { comparePatches, type Patchwork } from "./patches.ts";

const OFFSET_MM = 8;
const MIN_PATCHES = 30;

function meanSquaredCorrelation(patchwork: Patchwork, moving: Volume, toReference: Rigid): number {
  let [sum, count] = [0, 0];
  comparePatches(patchwork, moving, toReference, ({ deep }, correlation) => {
    if (!deep) return;
    sum += correlation ** 2;
    count++;
  });
  return count >= MIN_PATCHES ? sum / count : NaN;
}

/**
 * How much more of the detail inside the brain a sequence shares with the reference at this position than 8 mm away.
 * It is near 0 for a wrong position or another person's brain, and 0 where the two barely overlap.
 */
export function measureMatch(patchwork: Patchwork, moving: Volume, toReference: Rigid): number {
  const shared = (shiftMm: Vec3): number =>
    meanSquaredCorrelation(patchwork, moving, chain(toReference, { ...IDENTITY, origin: shiftMm }));
  const byChance = IDENTITY.axes.map((axis) => shared(scale(axis, OFFSET_MM))).filter((value) => value >= 0);
  return shared([0, 0, 0]) - byChance.reduce((a, b) => a + b, 0) / byChance.length || 0;
}
