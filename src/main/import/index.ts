import type { Mask } from "../../core/image/volume.ts";
import { Refusal } from "../../core/refusal.ts";
import { listSome } from "../../core/text.ts";
import type { ImportedFile, ImportedSegment } from "../../core/transfer/segments.ts";
import { NIFTI_ENDING } from "../intake/nifti/names.ts";
import type { Target } from "./dicom/match-case.ts";
import { readNiftiSegments } from "./nifti.ts";

function isMostlyOutside({ data }: Mask, { indices }: ImportedSegment): boolean {
  let inside = 0;
  for (let n = 0; n < indices.length; n++) inside += data[indices[n]];
  return inside < indices.length / 2;
}

/** The segments of a SEG, an RTSTRUCT or a NIfTI label file, on a case's grid. */
export async function readImport(path: string, target: Target): Promise<ImportedFile> {
  const { brain } = target.alignment;
  const file: ImportedFile = NIFTI_ENDING.test(path)
    ? await readNiftiSegments(path, target)
    : await (await import("./dicom/index.ts")).readDicomSegments(path, target);
  const { segments, notes } = file;
  if (segments.every(({ indices }) => indices.length === 0)) {
    throw new Refusal(
      segments.some(({ outsideMl }) => outsideMl > 0)
        ? `The labels of ${path} all lie outside this case. Choose a file that was drawn on this study's images.`
        : `${path} marks nothing. Choose another file.`,
    );
  }
  const outside = segments.filter((segment) => isMostlyOutside(brain, segment));
  // A planning system's eyes and skin lie outside too. They have no meaning, and come with structures that lie inside.
  const isAllOutside = segments.every((segment) => segment.indices.length === 0 || outside.includes(segment));
  const strays = outside.filter(({ meaning }) => meaning ?? isAllOutside);
  const warning = `Mostly outside the brain: ${listSome(strays.map(({ name }) => `"${name}"`))}. Is the file of this study?`;
  return strays.length > 0 ? { ...file, notes: [warning, ...notes] } : file;
}
