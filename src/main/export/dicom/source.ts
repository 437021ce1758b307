import type { Grid } from "../../../core/geometry/grid.ts";
import { Refusal } from "../../../core/refusal.ts";
import { ROLE_NAMES, type ByRole, type Role } from "../../../core/roles.ts";
import { groupBy } from "../../intake/group-by.ts";
import type { DicomOrigin } from "../../intake/origin.ts";
import type { WholeCase } from "../../store/whole-case.ts";
import type { Attributes } from "./encode-file.ts";
import { lastingUid } from "./uid.ts";

/** What DICOM objects are made from. Of the images, only the grids are needed. */
export interface DicomCase extends Pick<
  WholeCase,
  "origins" | "alignment" | "segmentation" | "current" | "steps" | "decisions"
> {
  readonly images: ByRole<{ readonly grid: Grid }>;
}

export interface DicomObject {
  readonly bytes: Uint8Array;
  /** What the user should know of it, as sentences. */
  readonly notes: readonly string[];
}

/** The reference series, on which the objects lie. Its grid is as acquired, with one of `slices` for each slice. */
export interface Source extends DicomOrigin {
  readonly name: string;
  readonly grid: Grid;
  readonly studyUid: string;
  readonly seriesUid: string;
  readonly frameUid: string;
  readonly notes: readonly string[];
}

/** A UID with leading zeros breaks the rules too, but archives know the images by it. */
const isUid = (text = ""): boolean => /^[\d.]{1,64}$/.test(text);

export function whyNoDicom({
  origins,
  alignment,
}: Pick<WholeCase, "origins"> & { alignment: { reference: Role } }): string | undefined {
  const origin = origins[alignment.reference];
  if (!origin) {
    return (
      "This case was made from NIfTI files, so it has no DICOM export: a DICOM object must name its patient and study " +
      "and refer to the original images, and NIfTI files hold none of that. Export the labels as NIfTI, or segment " +
      "the original DICOM study."
    );
  }
  const { StudyInstanceUID, SeriesInstanceUID } = origin.attributes;
  const uids = origin.slices.flatMap((slice) => [
    slice.sopClassUid,
    slice.sopInstanceUid,
    slice.seriesUid ?? SeriesInstanceUID,
  ]);
  if ([StudyInstanceUID, SeriesInstanceUID, ...uids].every(isUid)) return undefined;
  return (
    `The ${ROLE_NAMES[alignment.reference]} has missing or damaged UIDs, so no DICOM object can refer to its images. ` +
    "Export the labels as NIfTI, or segment a new copy of the study from the archive."
  );
}

export function sourceOf(whole: DicomCase): Source {
  const role = whole.alignment.reference;
  const [origin, image, reason] = [whole.origins[role], whole.images[role], whyNoDicom(whole)];
  if (reason || !origin || !image) throw new Refusal(reason);
  const { StudyInstanceUID: studyUid, SeriesInstanceUID: seriesUid, FrameOfReferenceUID: stated } = origin.attributes;
  const name = ROLE_NAMES[role];
  const lack = `The ${name} has no valid frame of reference, so the DICOM objects have one of their own, and other systems may not lay them over its images.`;
  const frameUid = isUid(stated) ? stated : lastingUid("frame", seriesUid);
  return { ...origin, name, grid: image.grid, studyUid, seriesUid, frameUid, notes: isUid(stated) ? [] : [lack] };
}

/** Refers to one slice: a file, or a frame of one. */
export const referToSlice = ({ sopClassUid, sopInstanceUid, frame }: Source["slices"][number]): Attributes => ({
  ReferencedSOPClassUID: sopClassUid,
  ReferencedSOPInstanceUID: sopInstanceUid,
  ReferencedFrameNumber: frame,
});

/** Refers to each file of the series once. */
export const referToFiles = ({ slices }: Pick<Source, "slices">): Attributes[] =>
  [...new Map(slices.map((slice) => [slice.sopInstanceUid, slice])).values()].map((slice) =>
    referToSlice({ ...slice, frame: undefined }),
  );

/** An item for each series UID that the slices have, which is nearly always one. */
export const referToSeries = (source: Source, list: (part: Pick<Source, "slices">) => Attributes): Attributes[] =>
  groupBy(source.slices, ({ seriesUid }) => seriesUid).map((slices) => ({
    SeriesInstanceUID: slices[0].seriesUid ?? source.seriesUid,
    ...list({ slices }),
  }));
