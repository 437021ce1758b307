import type { CurrentLesion, CurrentSegmentation } from "../../core/editing/current.ts";
import type { Vec3 } from "../../core/geometry/vector.ts";
import type { CaseMeasures } from "../../core/measure/index.ts";
import { NOTHING_FOUND, REGULATORY_NOTICE } from "../../core/notice.ts";
import { missingRoles, type Role } from "../../core/roles.ts";
import type { NetworkIdentity, Provider } from "../../core/segmentation.ts";
import type { Import } from "../../core/transfer/segments.ts";
import type { VolumesMl } from "../../core/volumes.ts";
import { VERSION } from "../version.ts";
import { figuresOf, roundPoint, type Figures } from "./figures.ts";

/** The figures of one case, as docs/command-line.md describes them. They name no patient. */
export interface Measurements {
  readonly format: 1;
  readonly software: string;
  readonly notice: string;
  readonly volumesMl: VolumesMl;
  readonly lesions: readonly (Omit<CurrentLesion, "centre"> & { readonly centreLpsMm: Vec3 })[];
  readonly measures: Figures;
  readonly sequences: readonly Role[];
  readonly missingSequences: readonly Role[];
  readonly networks: readonly NetworkIdentity[];
  readonly provider: Provider;
  readonly notes: readonly string[];
  readonly imported?: Import;
}

export const measurementsOf = (
  { volumesMl, lesions, roles, networks, provider, notes, imported }: CurrentSegmentation,
  measures: CaseMeasures,
): Measurements => ({
  format: 1,
  software: `Gliometer ${VERSION}`,
  notice: REGULATORY_NOTICE,
  volumesMl,
  lesions: lesions.map(({ centre, ...rest }) => ({ centreLpsMm: roundPoint(centre), ...rest })),
  measures: figuresOf(measures),
  sequences: roles,
  missingSequences: missingRoles(roles),
  networks,
  provider,
  notes: lesions.length > 0 ? notes : [NOTHING_FOUND, ...notes],
  imported,
});
