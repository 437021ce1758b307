import { chain, IDENTITY, rigidMotion, type Rigid } from "../../../core/geometry/affine.ts";
import { distance, subtract } from "../../../core/geometry/vector.ts";
import { isSlab } from "./check-coverage.ts";
import type { Head } from "./locate-head.ts";

/** Heads whose centres are this close in the headers' coordinates probably lay still. */
const SAME_PLACE_MM = 12;
const TURN_DEGREES = 30;

/** Positions from which to start registering, the likeliest first. */
export function guessStarts(fixed: Head, moving: Head): Rigid[] {
  const centred: Rigid = { ...IDENTITY, origin: subtract(fixed.centre, moving.centre) };
  const turned = IDENTITY.axes.flatMap((axis) =>
    [TURN_DEGREES, -TURN_DEGREES].map((degrees) => chain(centred, rigidMotion(axis, degrees, fixed.centre))),
  );
  // The centre of a slab says little about the centre of the head.
  if (isSlab(fixed.view) || isSlab(moving.view)) return [IDENTITY];
  const isStill = distance(fixed.centre, moving.centre) < SAME_PLACE_MM;
  return isStill ? [IDENTITY, centred, ...turned] : [centred, IDENTITY, ...turned];
}
