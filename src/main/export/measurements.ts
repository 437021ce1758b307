import { perAxis, type Vec3 } from "../../core/geometry/vector.ts";
import { NOTHING_FOUND, REGULATORY_NOTICE } from "../../core/notice.ts";
import { ROLES, type Role } from "../../core/roles.ts";
import type { Lesion, NetworkIdentity, Provider, Segmentation } from "../../core/segmentation.ts";
import { measureVolumes, type VolumesMl } from "../../core/volumes.ts";
import { VERSION } from "../version.ts";

/** The figures of one case, as docs/command-line.md describes them. They name no patient. */
export interface Measurements {
  readonly format: 1;
  readonly software: string;
  readonly notice: string;
  readonly volumesMl: VolumesMl;
  readonly lesions: readonly (Omit<Lesion, "centre"> & { readonly centreLpsMm: Vec3 })[];
  readonly sequences: readonly Role[];
  readonly missingSequences: readonly Role[];
  readonly networks: readonly NetworkIdentity[];
  readonly provider: Provider;
  readonly notes: readonly string[];
}

export const measurementsOf = ({ labels, lesions, roles, networks, provider, notes }: Segmentation): Measurements => ({
  format: 1,
  software: `Gliometer ${VERSION}`,
  notice: REGULATORY_NOTICE,
  volumesMl: measureVolumes(labels, roles),
  lesions: lesions.map(({ centre, ...rest }) => ({ centreLpsMm: perAxis((i) => +centre[i].toFixed(1)), ...rest })),
  sequences: roles,
  missingSequences: ROLES.filter((role) => !roles.includes(role)),
  networks,
  provider,
  notes: lesions.length > 0 ? notes : [NOTHING_FOUND, ...notes],
});
