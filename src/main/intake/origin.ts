import { Refusal } from "../../core/refusal.ts";
import type { SeriesSource } from "./catalogue.ts";
import type { Keyword } from "./dicom/tags.ts";
import { explain } from "./files/explain.ts";

/** What DICOM that is derived from a series must copy from it, or refer to. Plain JSON. */
export interface DicomOrigin {
  /** By keyword, those that have a value, as decoded text. */
  readonly attributes: Readonly<Record<string, string>>;
  /** In the order of the loaded volume's slices. `frame` counts from 1, in a multi-frame file only. */
  readonly slices: readonly {
    readonly sopClassUid: string;
    readonly sopInstanceUid: string;
    readonly frame?: number;
    /** Only where it differs from the first slice's, as after anonymisers that give each file its own. */
    readonly seriesUid?: string;
  }[];
}

// prettier-ignore
const COPIED: readonly Keyword[] = [
  "PatientName", "PatientID", "IssuerOfPatientID", "PatientBirthDate", "PatientSex", "PatientAge", "PatientSize",
  "PatientWeight", "PatientIdentityRemoved", "DeidentificationMethod", "StudyInstanceUID", "StudyID", "StudyDate",
  "StudyTime", "StudyDescription", "AccessionNumber", "ReferringPhysicianName", "InstitutionName", "SeriesInstanceUID",
  "SeriesNumber", "SeriesDate", "SeriesTime", "SeriesDescription", "Modality", "BodyPartExamined", "PatientPosition",
  "FrameOfReferenceUID", "PositionReferenceIndicator", "SliceThickness", "LossyImageCompression", "Manufacturer",
  "ManufacturerModelName", "MagneticFieldStrength",
];

/** Nothing for a series that is not DICOM. */
export async function readOrigin(source: SeriesSource): Promise<DicomOrigin | undefined> {
  if (source.format !== "dicom") return undefined;
  const { readHeader } = await import("./dicom/read-file.ts");
  try {
    const header = readHeader(source.slices[0].pixels.file);
    if (!header) throw new Refusal("It has changed since it was listed. Open the study again.");
    const values = COPIED.map((keyword) => [keyword, header.attributes.text(keyword)] as const);
    return {
      attributes: Object.fromEntries(values.filter(([, value]) => value !== "")),
      slices: source.slices.map(({ pixels, frame }) => ({
        sopClassUid: header.sopClass,
        sopInstanceUid: pixels.instanceUid,
        ...(pixels.frameCount > 1 && { frame: frame + 1 }),
        ...(pixels.seriesUid !== source.slices[0].pixels.seriesUid && { seriesUid: pixels.seriesUid }),
      })),
    };
  } catch (error) {
    throw new Refusal(`${source.title} cannot be read. ${explain(error)}`, { cause: error });
  }
}
