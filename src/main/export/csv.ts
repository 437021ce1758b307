import { stringify } from "csv-stringify/sync";
import type { StudyDetails } from "../../core/cases/subject.ts";
import { REGIONS, type Region } from "../../core/labels.ts";
import type { VolumesMl } from "../../core/volumes.ts";
import type { LesionFigures } from "./figures.ts";
import type { Measurements } from "./measurements.ts";

export type Row = Record<string, string | number | boolean | undefined>;

const VOLUME_COLUMNS: Record<Region, string> = {
  enhancing: "enhancing_ml",
  nonEnhancingCore: "non_enhancing_core_ml",
  oedema: "oedema_ml",
  core: "core_ml",
  whole: "whole_ml",
};

export const studyCells = ({ patient, date, description }: StudyDetails): Row => ({
  patient_id: patient.id,
  study_date: date,
  study: description,
});

export const volumeCells = (volumesMl?: VolumesMl): Row =>
  Object.fromEntries(REGIONS.map((region) => [VOLUME_COLUMNS[region], volumesMl?.[region]]));

/** Much of Europe's spreadsheets split at semicolons, quoted or not, so a cell can begin in the middle of a text. */
const escapeWithin = (text: string): string => text.replaceAll(/[;\t\r\n](?=[\s"]*[=+@-])/g, "$&'");

/** The first row names the columns. Text that a spreadsheet would take for a formula is escaped. */
export const encodeCsv = (rows: readonly Row[]): string =>
  stringify([...rows], {
    header: true,
    bom: true,
    escape_formulas: true,
    quoted_string: true,
    cast: { boolean: (value) => (value ? "yes" : "no"), string: escapeWithin },
  });

const lesionCells = (lesion?: LesionFigures): Row => ({
  lesion: lesion?.id ?? "total",
  status: lesion?.status,
  ...volumeCells(lesion?.volumesMl),
  cavity_ml: undefined,
  side: lesion?.side,
  crosses_midline: lesion?.crossesMidline,
  location: lesion?.locations.join(" "),
  size_of: lesion?.sizeOf,
  size_ap_mm: lesion?.sizeMm.ap,
  size_tr_mm: lesion?.sizeMm.tr,
  size_cc_mm: lesion?.sizeMm.cc,
  long_mm: lesion?.diameters?.longMm,
  short_mm: lesion?.diameters?.shortMm,
  product_mm2: lesion?.diameters?.productMm2,
  measurable: lesion?.isMeasurable,
});

/** A row of totals, and one for each lesion. */
export function measurementsCsv(study: StudyDetails, measurements: Measurements, cavityMl: number): string {
  const { volumesMl, measures, notes, software, notice } = measurements;
  const total: Row = {
    ...studyCells(study),
    ...lesionCells(),
    ...volumeCells(volumesMl),
    cavity_ml: cavityMl,
    side: measures.side,
    crosses_midline: measures.crossesMidline,
    sum_of_products_mm2: measures.sumOfProductsMm2,
    method: measures.method,
    midline_shift_mm: measures.midlineShift?.shiftMm,
    midline_shift_towards: measures.midlineShift?.towards,
    software,
    notes: [...notes, ...measures.cautions, notice].join(" "),
  };
  const rows = measures.lesions.map((lesion) => ({ ...studyCells(study), ...lesionCells(lesion) }));
  return encodeCsv([total, ...rows.map((row) => ({ ...row, method: measures.method, software }))]);
}
