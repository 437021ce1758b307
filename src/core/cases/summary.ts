import { forEachRun } from "../editing/difference.ts";
import type { LesionRecord } from "../editing/lesion-record.ts";
import { REGION_LABELS, REGIONS, type Region } from "../labels.ts";
import type { Role } from "../roles.ts";
import { NOT_ASSESSABLE, roundMl, type VolumesMl } from "../volumes.ts";
import type { JournalEvent } from "./event.ts";
import type { StudyDetails } from "./subject.ts";

/** How a case stands, as far as the worklist shows it. */
export interface Summary {
  readonly isChecked: boolean;
  /** Edits that have been made and not undone. */
  readonly edits: number;
  readonly unreviewedLesions: number;
  readonly volumesMl: VolumesMl;
  /** Whether nothing has changed since the report was signed. */
  readonly isSigned?: boolean;
  /** Whether its follow-up names another identity. A search for a patient's cases reads no other stranger's journal. */
  readonly hasLinks?: boolean;
}

export type Status = "Not checked" | "Not reviewed" | "In progress" | "Reviewed" | "Signed";

export function statusOf({ isChecked, edits, unreviewedLesions, isSigned }: Summary): Status {
  if (isSigned) return "Signed";
  if (!isChecked) return "Not checked";
  if (edits === 0) return "Not reviewed";
  return unreviewedLesions > 0 ? "In progress" : "Reviewed";
}

export interface ListedCase {
  /** Opaque to the page. */
  readonly id: string;
  readonly study: StudyDetails;
  /** The studies that its series come from. */
  readonly studyIds: readonly string[];
  readonly missingRoles: readonly Role[];
  readonly networks: readonly string[];
  /** ISO 8601 times. */
  readonly createdAt: string;
  readonly changedAt: string;
  readonly summary: Summary;
}

export interface UnreadableCase {
  readonly id: string;
  readonly problem: string;
  /** Such a case is left alone. */
  readonly isNewer: boolean;
}

export interface Worklist {
  /** The last changed first. */
  readonly cases: readonly ListedCase[];
  readonly unreadable: readonly UnreadableCase[];
}

/** A case's grid has cubes of 1 mm. */
const VOXEL_ML = 0.001;

const unreviewed = (records: readonly LesionRecord[]): number =>
  records.filter(({ status }) => status === "unreviewed").length;

export function summaryAfter(summary: Summary, event: JournalEvent): Summary {
  if (event.kind === "checked") return { ...summary, isChecked: true };
  if (event.kind === "signed") return { ...summary, isSigned: true };
  if (event.kind === "decided") {
    const { followUp } = event.decisions;
    const hasLinks = followUp ? Boolean(followUp.links?.length) || undefined : summary.hasLinks;
    return { ...summary, isSigned: undefined, hasLinks };
  }
  const { kind, voxels, lesions } = event.step;
  const gained = new Float64Array(256);
  forEachRun(voxels, (start, end, before, after) => {
    gained[before] -= end - start;
    gained[after] += end - start;
  });
  const volumeOf = (region: Region): VolumesMl[Region] => {
    const before = summary.volumesMl[region];
    if (before === NOT_ASSESSABLE) return before;
    return Math.max(0, roundMl(REGION_LABELS[region].reduce((sum, label) => sum + gained[label] * VOXEL_ML, before)));
  };
  return {
    isChecked: summary.isChecked,
    hasLinks: summary.hasLinks,
    edits: summary.edits + (kind === "undo" ? -1 : 1),
    unreviewedLesions: summary.unreviewedLesions + unreviewed(lesions.after) - unreviewed(lesions.before),
    volumesMl: Object.fromEntries(REGIONS.map((region) => [region, volumeOf(region)])) as VolumesMl,
  };
}
