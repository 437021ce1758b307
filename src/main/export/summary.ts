import { stringify } from "csv-stringify/sync";
import { readFile } from "node:fs/promises";
import writeFileAtomic from "write-file-atomic";
import { REGIONS, type Region } from "../../core/labels.ts";
import type { Study } from "../../core/study.ts";
import type { Measurements } from "./measurements.ts";
import { notOurs } from "./results.ts";

/** How far one study of a batch has come. With neither measurements nor an error, it is still waiting. */
export interface Outcome {
  readonly study: Study;
  readonly folder: string;
  readonly measurements?: Measurements;
  readonly error?: string;
}

const VOLUME_COLUMNS: Record<Region, string> = {
  enhancing: "enhancing_ml",
  nonEnhancingCore: "non_enhancing_core_ml",
  oedema: "oedema_ml",
  core: "core_ml",
  whole: "whole_ml",
};

export const statusOf = ({ measurements, error }: Outcome): string =>
  measurements ? "done" : error === undefined ? "waiting" : "failed";

function rowOf(outcome: Outcome): Record<string, string | number | undefined> {
  const { study, folder, measurements: figures, error } = outcome;
  return {
    folder,
    patient_id: study.patient.id,
    study_date: study.date,
    study: study.description,
    status: statusOf(outcome),
    ...Object.fromEntries(REGIONS.map((region) => [VOLUME_COLUMNS[region], figures?.volumesMl[region]])),
    lesions: figures?.lesions.length,
    lesions_to_review: figures?.lesions.filter(({ review }) => review.length > 0).length,
    sequences: figures?.sequences.join(" "),
    notes: figures?.notes.join(" ") ?? error,
  };
}

/** One row for each study. Text that a spreadsheet would take for a formula is escaped. */
export async function writeSummary(path: string, outcomes: readonly Outcome[]): Promise<void> {
  const text = stringify(outcomes.map(rowOf), { header: true, bom: true, escape_formulas: true, quoted_string: true });
  const earlier = await readFile(path, "utf8").catch(() => text);
  if (earlier.split("\n", 1)[0] !== text.split("\n", 1)[0]) throw notOurs(path);
  await writeFileAtomic(path, text);
}
