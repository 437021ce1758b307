import type { Volume } from "../../../core/image/volume.ts";
import { filledRoles, referenceRole, type ByRole } from "../../../core/roles.ts";
import type { AlignedStudy, AlignOptions } from "./aligned-study.ts";
import { takeAsGiven } from "./take-as-given.ts";

/** Brings the sequences onto one grid and finds the brain. What goes wrong is returned as findings. */
export async function alignStudy(volumes: ByRole<Volume>, options: AlignOptions): Promise<AlignedStudy> {
  const reference = referenceRole(filledRoles(volumes));
  const fixed = volumes[reference];
  if (!fixed) throw new Error("A study needs a sequence to be aligned to.");
  const isPlaced = filledRoles(options.corrections?.placements ?? {}).some(
    (role) => role !== reference && volumes[role],
  );
  const given = isPlaced ? undefined : takeAsGiven(volumes, reference, fixed);
  if (given) return given;
  const { alignRawStudy } = await import("./align-raw-study.ts");
  return alignRawStudy(volumes, reference, fixed, options);
}
