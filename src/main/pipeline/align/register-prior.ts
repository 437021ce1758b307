import type { Rigid } from "../../../core/geometry/affine.ts";
import { resampleNearest } from "../../../core/image/resample-nearest.ts";
import type { Mask, Volume } from "../../../core/image/volume.ts";
import type { Role } from "../../../core/roles.ts";
import { MIN_MATCH } from "./check-registration.ts";
import { coarsen } from "./coarsen.ts";
import { locateHead, type Head } from "./locate-head.ts";
import { cutPatches } from "./patches.ts";
import { placeExactly, placeRoughly } from "./register.ts";
import { splitSlices } from "./split-slices.ts";

/** One series of a case and the case's brain, both in the case's patient coordinates. */
export interface Visit {
  readonly role: Role;
  readonly image: Volume;
  readonly brain: Mask;
}

/** The brain alone places the head, so that a stripped study meets a raw one, and a craniotomy plays no part. */
function locateBrain({ image, brain }: Visit): Head {
  const averaged = coarsen(image, 2);
  const inside = resampleNearest(brain, averaged.grid, Uint8Array).data;
  const data = averaged.data.map((value, i) => value * inside[i]);
  return { ...locateHead({ grid: averaged.grid, data }), fine: splitSlices(averaged) };
}

/** The movement from an earlier study's coordinates to the current one's, unless their brains do not match. */
export async function registerPrior(current: Visit, prior: Visit): Promise<Rigid | undefined> {
  const fixed = locateBrain(current);
  const placing = placeRoughly(fixed, [[prior.role, locateBrain(prior)]], {});
  const all = cutPatches(fixed.fine, current.brain);
  const patchwork = { ...all, patches: all.patches.filter(({ deep }) => deep) };
  const { toReference, match } = await placeExactly(fixed, patchwork, (await placing)[0]);
  return match >= MIN_MATCH ? toReference : undefined;
}
