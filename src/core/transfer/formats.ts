/** What can be exported besides the labels and measurements.json, which always are. */
export const FORMATS = ["seg", "rtstruct", "sr", "pdf", "csv", "stl"] as const;
export type Format = (typeof FORMATS)[number];

/** Those that refer to the study's own DICOM images. */
export const DICOM_FORMATS: readonly Format[] = ["seg", "rtstruct", "sr"];

export const formatsFor = (hasDicom: boolean): Format[] =>
  FORMATS.filter((format) => hasDicom || !DICOM_FORMATS.includes(format));

/** What an export has left in its folder. */
export interface Exported {
  readonly folder: string;
  readonly names: readonly string[];
  readonly notes: readonly string[];
}
