import { hash } from "node:crypto";
import { existsSync } from "node:fs";
import { basename, join, resolve } from "node:path";
import { CORRECTED_NOTE } from "../../core/editing/current.ts";
import { sameGrid } from "../../core/geometry/grid.ts";
import { resampleNearest } from "../../core/image/resample-nearest.ts";
import { measureWholeCase, type CaseMeasures } from "../../core/measure/index.ts";
import { Refusal } from "../../core/refusal.ts";
import { DICOM_FORMATS, FORMATS, type Format } from "../../core/transfer/formats.ts";
import type { WholeCase } from "../store/whole-case.ts";
import { whyNoDicom } from "./dicom/source.ts";
import { makeFiles } from "./make-files.ts";
import { measurementsOf } from "./measurements.ts";
import { NAMES, namesOf } from "./names.ts";
import { encodeNifti } from "./nifti.ts";
import { placeFiles } from "./place-files.ts";
import { checkOutsideCase, prepareResultsFolder } from "./prepare-folder.ts";
import { resultNames, type SavedMeasurements } from "./results.ts";

export interface Written {
  readonly saved: SavedMeasurements;
  readonly measures: CaseMeasures;
  /** Of the files, in the folder. */
  readonly names: readonly string[];
  /** About the files, and about what else the folder holds or held. */
  readonly notes: readonly string[];
}

/** Refuses what the case cannot give. Call it before any long work. */
export function checkFormats(formats: readonly Format[], source: Parameters<typeof whyNoDicom>[0]): void {
  const impossible = formats.filter((format) => DICOM_FORMATS.includes(format));
  const why = whyNoDicom(source);
  if (why && impossible.length > 0) throw new Refusal(`${why} Leave out ${impossible.join(", ")}.`);
}

const keyOf = ({ folder, subject }: WholeCase): string | undefined =>
  folder && hash("sha256", basename(resolve(folder)) + subject.study.id).slice(0, 32);

const encodeLabels = ({ current: { labels }, outputGrid: grid }: WholeCase): Promise<Buffer> =>
  encodeNifti(sameGrid(labels.grid, grid) ? { grid, data: labels.data } : resampleNearest(labels, grid, Uint8Array));

function folderNotes(folder: string, outdated: readonly string[], names: readonly string[]): string[] {
  const removed = outdated.filter((name) => !names.includes(name));
  const others = namesOf(FORMATS).filter((name) => !names.includes(name) && existsSync(join(folder, name)));
  return [
    ...(removed.length > 0 ? [`Removed with the earlier results: ${removed.join(", ")}.`] : []),
    ...(others.length > 0 ? [`In the folder, but no part of these results: ${others.join(", ")}.`] : []),
  ];
}

/** Writes a case's labels and measurements, and these formats, in the place of any earlier results. All or nothing. */
export async function exportCase(
  whole: WholeCase,
  folder: string,
  formats: readonly Format[],
  runId?: string,
): Promise<Written> {
  checkFormats(formats, whole);
  if (whole.folder) checkOutsideCase(folder, whole.folder);
  const caseKey = keyOf(whole);
  const encoding = encodeLabels(whole);
  const measures = measureWholeCase(whole);
  const measurements = measurementsOf(whole.current, measures);
  const { files, notes } = await makeFiles({ whole, measures, measurements }, formats);
  const labels = await encoding;
  const correctedByReader = whole.current.notes.includes(CORRECTED_NOTE);
  const annotatedByReader = whole.signature !== undefined || Object.keys(whole.decisions).length > 0;
  const sha256 = Object.fromEntries(files.map(({ name, bytes }) => [name, hash("sha256", bytes)]));
  const saved: SavedMeasurements = {
    ...measurements,
    ...(caseKey && { correctedByReader, annotatedByReader, cavityMl: measures.cavityMl, caseKey }),
    segmentationSha256: hash("sha256", labels),
    runId,
    exports: { formats, sha256, notes },
  };
  const outdated = await prepareResultsFolder(folder, formats, caseKey);
  // The measurements vouch for the other files, so they go last and come first. Labels mean that all is there.
  await placeFiles(
    folder,
    outdated.filter((name) => name !== NAMES.measurements),
    [
      { name: NAMES.measurements, bytes: Buffer.from(`${JSON.stringify(saved, null, 2)}\n`) },
      ...files,
      { name: NAMES.labels, bytes: labels },
    ],
  );
  const names = resultNames(saved);
  return { saved, measures, names, notes: [...notes, ...folderNotes(folder, outdated, names)] };
}
