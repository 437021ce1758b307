import type { Plane } from "./geometry/grid.ts";
import type { Vec3 } from "./geometry/vector.ts";
import type { ByRole, Role } from "./roles.ts";

/** One stack of images. Ids are opaque, hold no path, and are the same each time the same input is scanned. */
export interface Series {
  readonly id: string;
  readonly number?: number;
  /** The series description, or a NIfTI file's name. */
  readonly description: string;
  readonly modality: string;
  readonly imageCount: number;
  readonly shape?: { readonly size: Vec3; readonly spacingMm: Vec3; readonly plane: Plane };
  /** Why the series cannot be segmented, where it cannot. */
  readonly unusable?: string;
  /** What is wrong with it, or was put right, as plain sentences. */
  readonly problems: readonly string[];
}

/** A role that the headers leave open. The window asks; the command line refuses. */
export interface RoleDoubt {
  readonly role: Role;
  readonly candidateIds: readonly string[];
  readonly reason: string;
}

export interface RoleProposal {
  /** The best guess for each role, doubtful ones included. */
  readonly seriesIds: ByRole<string>;
  readonly doubts: readonly RoleDoubt[];
}

export interface Patient {
  /** Equal for the studies of one patient, and for no others. */
  readonly key: string;
  readonly name: string;
  readonly id: string;
  /** YYYY-MM-DD, or empty. */
  readonly birthDate: string;
  readonly sex: string;
}

export interface Study {
  readonly id: string;
  readonly format: "dicom" | "nifti";
  readonly patient: Patient;
  /** YYYY-MM-DD, or empty. */
  readonly date: string;
  /** The study description, or for NIfTI the name of the case. */
  readonly description: string;
  readonly series: readonly Series[];
  readonly proposal: RoleProposal;
}

/** What a scan of the user's input has found. */
export interface Listing {
  readonly studies: readonly Study[];
  readonly fileCount: number;
  /** Problems with files that belong to no series. */
  readonly problems: readonly string[];
}

/** A series' middle slice in grey levels, with square pixels, in radiological orientation. */
export interface Thumbnail {
  readonly width: number;
  readonly height: number;
  readonly grey: Uint8Array;
}
