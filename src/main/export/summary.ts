import { readFile } from "node:fs/promises";
import writeFileAtomic from "write-file-atomic";
import type { Study } from "../../core/study.ts";
import { refuse } from "../store/disk.ts";
import { encodeCsv, studyCells, volumeCells, type Row } from "./csv.ts";
import { notOurs } from "./prepare-folder.ts";
import type { SavedMeasurements } from "./results.ts";

/** How far one study of a batch has come. With neither measurements nor an error, it is still waiting. */
export interface Outcome {
  readonly study: Study;
  readonly folder: string;
  readonly measurements?: SavedMeasurements;
  readonly error?: string;
}

/** Later columns come after this one, so a summary without them is Gliometer's too. */
const LAST_OLD_COLUMN = '"notes"';

export const statusOf = ({ measurements, error }: Outcome): string =>
  measurements ? "done" : error === undefined ? "waiting" : "failed";

function rowOf(outcome: Outcome): Row {
  const { study, folder, measurements: figures, error } = outcome;
  return {
    folder,
    ...studyCells(study),
    status: statusOf(outcome),
    ...volumeCells(figures?.volumesMl),
    lesions: figures?.lesions.length,
    lesions_to_review: figures?.lesions.filter(({ review }) => review.length > 0).length,
    sequences: figures?.sequences.join(" "),
    notes: figures?.notes.join(" ") ?? error,
    side: figures?.measures.side,
    crosses_midline: figures?.measures.crossesMidline,
    method: figures?.measures.method,
    measurable_lesions: figures?.measures.lesions.filter(({ isMeasurable }) => isMeasurable).length,
    sum_of_products_mm2: figures?.measures.sumOfProductsMm2,
    cautions: figures && [...figures.measures.cautions, ...figures.exports.notes].join(" "),
  };
}

/** One row for each study. */
export async function writeSummary(path: string, outcomes: readonly Outcome[]): Promise<void> {
  const text = encodeCsv(outcomes.map(rowOf));
  const [header] = (await readFile(path, "utf8").catch(() => text)).split("\n", 1);
  if (!header.includes(LAST_OLD_COLUMN) || !text.startsWith(header)) throw notOurs(path);
  await writeFileAtomic(path, text).catch(refuse(`${path} cannot be written.`));
}
