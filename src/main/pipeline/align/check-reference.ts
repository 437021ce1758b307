import type { Finding } from "../../../core/alignment.ts";
import type { Grid } from "../../../core/geometry/grid.ts";
import type { Mask } from "../../../core/image/volume.ts";
import { ROLE_NAMES, type Role } from "../../../core/roles.ts";
import { checkOwnCoverage } from "./check-coverage.ts";
import { extentMm, maskVolumeMl } from "./masks.ts";

/** Well outside the range of adults and children, in whom a brain has 900 to 1,900 mL and is at most 200 mm long. */
export const BRAIN_LIMITS = { minMl: 600, maxMl: 2300, minExtentMm: 85, maxExtentMm: 230 } as const;

/** Whether what was taken for the brain has a brain's size. */
function checkBrain(role: Role, brain: Mask): Finding[] {
  const volumeMl = maskVolumeMl(brain);
  const extent = extentMm(brain);
  const { minMl, maxMl, minExtentMm, maxExtentMm } = BRAIN_LIMITS;
  if (volumeMl >= minMl && volumeMl <= maxMl && extent.every((mm) => mm >= minExtentMm && mm <= maxExtentMm)) return [];
  const name = ROLE_NAMES[role];
  const found =
    volumeMl < 50
      ? `No brain was found in the ${name} series.`
      : `What was found in the ${name} series (${Math.round(volumeMl)} mL, ${extent.map(Math.round).join(" × ")} mm) is not the size of a brain.`;
  const message = `${found} Check that the series is an MRI of the whole head, and choose another or leave it out.`;
  return [{ check: "brain", role, stops: true, message }];
}

/** Whether the reference shows a whole brain. A brain that is cut off is named as such, and not as a small one. */
export function checkReference(role: Role, view: Grid, brain: Mask): Finding[] {
  const coverage = checkOwnCoverage(role, view, brain);
  if (coverage.some(({ stops }) => stops)) return coverage;
  const size = checkBrain(role, brain);
  return size.length > 0 ? size : coverage;
}
