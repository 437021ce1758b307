import { chain, IDENTITY, rigidMotion, type PatientPoint, type Rigid } from "../../core/geometry/affine.ts";
import { AXES, type Vec3 } from "../../core/geometry/vector.ts";
import type { RunRequest } from "../../core/ipc/contract.ts";
import { filledRoles, onlyRoles, referenceRole, roleEntries, ROLES, type ByRole, type Role } from "../../core/roles.ts";

/** A sequence's move by hand, along and about the patient's axes. */
export interface Nudge {
  /** The registration that it starts from. */
  readonly from: Rigid;
  readonly pivot: PatientPoint;
  readonly shiftMm: Vec3;
  readonly turnDegrees: Vec3;
  readonly refine: boolean;
}

/** What the reader has changed in Check and not yet run. */
export interface Amendments {
  readonly nudges: ByRole<Nudge>;
  readonly dropped: readonly Role[];
  readonly brainMarginMm?: number;
}

export const NO_AMENDMENTS: Amendments = { nudges: {}, dropped: [] };

export const isAmended = ({ nudges, dropped, brainMarginMm }: Amendments): boolean =>
  filledRoles(nudges).length > 0 || dropped.length > 0 || brainMarginMm !== undefined;

export function nudgedPlacement({ from, pivot, shiftMm, turnDegrees }: Nudge): Rigid {
  const turned = AXES.reduce((motion, i) => chain(motion, rigidMotion(IDENTITY.axes[i], turnDegrees[i], pivot)), from);
  return chain<"patient", "patient", "patient">(turned, { origin: shiftMm, axes: IDENTITY.axes });
}

/** Earlier corrections stand, except that placements mean nothing once their reference has been dropped. */
export function amendedRequest({ seriesIds, model, corrections }: RunRequest, amendments: Amendments): RunRequest {
  const kept = ROLES.filter((role) => !amendments.dropped.includes(role));
  const placements = { ...corrections.placements };
  for (const [role, nudge] of roleEntries(amendments.nudges)) {
    placements[role] = { toReference: nudgedPlacement(nudge), refine: nudge.refine };
  }
  const keepsReference = !amendments.dropped.includes(referenceRole(filledRoles(seriesIds)));
  return {
    seriesIds: onlyRoles(seriesIds, kept),
    model,
    corrections: {
      placements: keepsReference ? onlyRoles(placements, kept) : {},
      brainMarginMm: amendments.brainMarginMm ?? corrections.brainMarginMm,
    },
  };
}
