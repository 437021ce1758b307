import { chain, IDENTITY, type Rigid } from "../../../core/geometry/affine.ts";
import { scale } from "../../../core/geometry/vector.ts";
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
 * How many times better the inside of the brain matches at this position than 8 mm away. It is about 1 for a wrong
 * position or another person's brain, and 0 where the two barely overlap.
 */
export function measureMatch(patchwork: Patchwork, moving: Volume, toReference: Rigid): number {
  const away = IDENTITY.axes.map((axis) =>
    meanSquaredCorrelation(patchwork, moving, chain(toReference, { ...IDENTITY, origin: scale(axis, OFFSET_MM) })),
  );
  const chance = away.filter((value) => value > 0);
  return (
    (meanSquaredCorrelation(patchwork, moving, toReference) * chance.length) / chance.reduce((a, b) => a + b, 0) || 0
  );
}
