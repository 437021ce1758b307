import { LABEL, REGION_LABELS, type Region } from "../../core/labels.ts";
import type { Format } from "../../core/transfer/formats.ts";

/** No name holds anything of the case, so none can hold a patient detail. */
export const NAMES = {
  labels: "segmentation.nii.gz",
  measurements: "measurements.json",
  seg: "seg.dcm",
  rtstruct: "rtstruct.dcm",
  sr: "sr.dcm",
  pdf: "report.pdf",
  dicomPdf: "report.dcm",
  csv: "measurements.csv",
} as const;

export const SURFACES: readonly { name: string; labels: readonly number[]; region?: Region }[] = [
  { name: "whole-tumour.stl", labels: REGION_LABELS.whole, region: "whole" },
  { name: "tumour-core.stl", labels: REGION_LABELS.core, region: "core" },
  { name: "enhancing-tumour.stl", labels: REGION_LABELS.enhancing, region: "enhancing" },
  { name: "resection-cavity.stl", labels: [LABEL.cavity] },
];

const FORMAT_NAMES: Record<Format, readonly string[]> = {
  seg: [NAMES.seg],
  rtstruct: [NAMES.rtstruct],
  sr: [NAMES.sr],
  pdf: [NAMES.pdf, NAMES.dicomPdf],
  csv: [NAMES.csv],
  stl: SURFACES.map(({ name }) => name),
};

/** All that these formats can write. */
export const namesOf = (formats: readonly Format[]): string[] => formats.flatMap((format) => FORMAT_NAMES[format]);
