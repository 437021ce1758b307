import type { Finding } from "../../../core/alignment.ts";
import type { Grid } from "../../../core/geometry/grid.ts";
import type { Mask, Volume } from "../../../core/image/volume.ts";
import { ROLE_NAMES, type Role } from "../../../core/roles.ts";
import { checkOwnCoverage, checkThickness, isSlab } from "./check-coverage.ts";
import type { BrainField } from "./extract-brain.ts";
import { extentMm, maskVolumeMl } from "./masks.ts";
import { measureRaggedness, measureTexture } from "./measure-brain.ts";

// docs/alignment.md has the measurements behind these limits.
export const BRAIN_LIMITS = { minMl: 600, maxMl: 2300, minExtentMm: 85, maxExtentMm: 230 } as const;
const NO_BRAIN_ML = 50;
const MIN_TEXTURE = 0.035;
const NOTED_RAGGEDNESS = 1.42;
const MAX_RAGGEDNESS = 1.65;

/** The reference series, and what was taken for its brain. */
export interface Extraction {
  readonly role: Role;
  /** The field of view. */
  readonly view: Grid;
  /** At 2 to 4 mm. */
  readonly image: Volume;
  readonly brain: Mask;
  /** The brain network's answer, where it ran. */
  readonly field?: BrainField;
}

function refuse(role: Role, what: string): Finding[] {
  const message = `The ${ROLE_NAMES[role]} series does not seem to show a head: ${what}. Check that it is an MRI of the whole brain, and choose another series or leave it out.`;
  return [{ check: "brain", role, stops: true, message }];
}

/** Whether the reference shows a whole brain. A brain that is cut off is named as such, and not as a small one. */
export function checkReference({ role, view, image, brain, field }: Extraction): Finding[] {
  if (isSlab(view)) return checkThickness(role, view);
  const volumeMl = maskVolumeMl(brain);
  if (volumeMl < NO_BRAIN_ML) return refuse(role, "no brain was found in it");
  const extent = extentMm(brain);
  const size = `what was taken for the brain measures ${Math.round(volumeMl)} mL and ${extent.map(Math.round).join(" × ")} mm`;
  if (volumeMl > BRAIN_LIMITS.maxMl || Math.max(...extent) > BRAIN_LIMITS.maxExtentMm) return refuse(role, size);
  const raggedness = field ? measureRaggedness(field) : 1;
  if (raggedness > MAX_RAGGEDNESS) return refuse(role, "no clear outline of a brain was found in it");
  if (measureTexture(image, brain) < MIN_TEXTURE) return refuse(role, "it is uniform inside, like a test object");

  const coverage = checkOwnCoverage(role, view, brain);
  if (coverage.some(({ stops }) => stops)) return coverage;
  if (volumeMl < BRAIN_LIMITS.minMl || Math.min(...extent) < BRAIN_LIMITS.minExtentMm) return refuse(role, size);
  if (raggedness <= NOTED_RAGGEDNESS) return coverage;
  const message = `The brain's outline in the ${ROLE_NAMES[role]} series is less clear than usual. Check that it holds the whole brain and nothing else.`;
  return [{ check: "brain", role, stops: false, message }, ...coverage];
}
