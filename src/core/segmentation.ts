import type { PatientPoint } from "./geometry/affine.ts";
import type { Mask, Volume } from "./image/volume.ts";
import type { Probabilities } from "./probabilities.ts";
import type { Role } from "./roles.ts";
import type { VolumesMl } from "./volumes.ts";

export const PROVIDERS = ["cuda", "dml", "coreml", "webgpu", "cpu"] as const;
export type Provider = (typeof PROVIDERS)[number];

export const PROVIDER_WISHES = ["auto", ...PROVIDERS] as const;
export type ProviderWish = (typeof PROVIDER_WISHES)[number];

export const PROVIDER_NAMES: Record<Provider, string> = {
  cuda: "CUDA",
  dml: "DirectML",
  coreml: "Core ML",
  webgpu: "WebGPU",
  cpu: "CPU",
};

/** The name of the default model, which fuses the bundled networks. */
export const BOTH_NETWORKS = "both";

export interface NetworkIdentity {
  readonly name: string;
  readonly title: string;
  readonly sha256: string;
}

/** One island of whole tumour, as the networks left it. */
export interface Lesion {
  /** A voxel inside the lesion, near the middle of its largest axial slice. */
  readonly centre: PatientPoint;
  readonly volumesMl: VolumesMl;
  /** The titles of the networks that found it. */
  readonly foundBy: readonly string[];
  /** Why the reader should look at it closely, as short phrases. */
  readonly review: readonly string[];
}

/** The networks' answer, on the case's grid. */
export interface Segmentation {
  readonly labels: Volume<Uint8Array>;
  /** Where the networks would give different labels. Empty when one network ran. */
  readonly disagreement: Mask;
  /** Largest first. */
  readonly lesions: readonly Lesion[];
  readonly roles: readonly Role[];
  readonly networks: readonly NetworkIdentity[];
  /** What each of `networks` answered. */
  readonly probabilities: readonly Probabilities[];
  readonly provider: Provider;
  /** Sentences to show wherever the results appear: missing sequences, findings, a change of provider. */
  readonly notes: readonly string[];
}
