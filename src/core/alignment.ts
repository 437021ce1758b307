import type { Rigid } from "./geometry/affine.ts";
import type { Mask } from "./image/volume.ts";
import type { ByRole, Role } from "./roles.ts";

/** Something that the checks of registration, coverage and brain extraction have caught. */
export interface Finding {
  readonly check: "registration" | "coverage" | "brain";
  readonly role?: Role;
  /** Whether the networks must not run until the reader has put it right. */
  readonly stops: boolean;
  readonly message: string;
}

/** How the sequences were brought together. */
export interface Alignment {
  readonly reference: Role;
  /** True where the input was aligned and skull-stripped already, so that nothing was registered or extracted. */
  readonly asGiven: boolean;
  /** From each series' own patient coordinates to the reference's. */
  readonly toReference: ByRole<Rigid>;
  /** The brain, on the case's grid: 1 mm, upright in the reference's patient coordinates. */
  readonly brain: Mask;
  readonly findings: readonly Finding[];
}

/** What the reader changed before running again. */
export interface Corrections {
  /** A position set by the reader: used as it is, or with `refine` as the start of a new registration. */
  readonly placements?: ByRole<{ readonly toReference: Rigid; readonly refine: boolean }>;
  /** Extends the brain mask outwards. */
  readonly brainMarginMm?: number;
}
