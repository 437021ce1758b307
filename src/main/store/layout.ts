import type { Signature } from "../../core/report/signature.ts";
import type { Role } from "../../core/roles.ts";

/** The version of docs/cases.md that this release writes. */
export const FORMAT = 2;

export const CASE_ENDING = ".case";
export const DRAFT_ENDING = ".case-draft";

export const OWNER_FOLDER = 0o700;
export const OWNER_FILE = 0o600;

/** The files of a case. After the case is made, the journal grows and signed reports are added. */
export const FILES = {
  record: "case.json",
  checksums: "SHA256SUMS",
  journal: "journal.json-seq",
  origins: "dicom-origins.json",
  brain: "brain.nii.gz",
  labels: "model-labels.nii.gz",
  disagreement: "model-disagreement.nii.gz",
  image: (role: Role): string => `image-${role}.nii.gz`,
  /** The checksum keeps a version whose journal entry is lost from being overwritten. */
  report: ({ version, sha256 }: Signature): string => `report-${version}-${sha256.slice(0, 12)}.pdf`,
  /** Networks count from 1 in the names. */
  probabilities: (network: number): string[] =>
    ["whole", "core", "enhancing"].map((region) => `network-${network + 1}-${region}.nii.gz`),
};

export const VOXEL_ARRAYS = { uint8: Uint8Array, int16: Int16Array, uint16: Uint16Array, float32: Float32Array };
export type VoxelType = keyof typeof VOXEL_ARRAYS;
