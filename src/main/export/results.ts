import { hash } from "node:crypto";
import { existsSync } from "node:fs";
import { mkdir, readFile, rename, rm } from "node:fs/promises";
import { join } from "node:path";
import writeFileAtomic from "write-file-atomic";
import { resampleNearest } from "../../core/image/resample-nearest.ts";
import { Refusal } from "../../core/refusal.ts";
import type { CaseResult } from "../pipeline/run.ts";
import { measurementsOf, type Measurements } from "./measurements.ts";
import { writeNifti } from "./nifti.ts";

const LABELS_FILE = "segmentation.nii.gz";
const MEASUREMENTS_FILE = "measurements.json";

/** What an export from the window adds. */
export interface Review {
  readonly correctedByReader: boolean;
  readonly cavityMl: number;
}

/** What measurements.json holds. */
export interface SavedMeasurements extends Measurements, Partial<Review> {
  readonly segmentationSha256: string;
  /** Stands for the input files and the settings, so that a batch can tell that a study is finished. */
  readonly runId?: string;
}

export const resultPaths = (folder: string): [labels: string, measurements: string] => [
  join(folder, LABELS_FILE),
  join(folder, MEASUREMENTS_FILE),
];

const sha256Of = async (path: string): Promise<string> => hash("sha256", await readFile(path));

/** A folder's measurements, if Gliometer wrote them. */
async function readMeasurements(folder: string): Promise<SavedMeasurements | undefined> {
  try {
    const saved = JSON.parse(await readFile(join(folder, MEASUREMENTS_FILE), "utf8")) as SavedMeasurements;
    return typeof saved.segmentationSha256 === "string" ? saved : undefined;
  } catch {
    return undefined;
  }
}

/** A folder's results, if they are Gliometer's own, complete and unchanged. */
export async function readResults(folder: string): Promise<SavedMeasurements | undefined> {
  const saved = await readMeasurements(folder);
  const found = await sha256Of(join(folder, LABELS_FILE)).catch(() => undefined);
  return saved?.segmentationSha256 === found ? saved : undefined;
}

export const notOurs = (path: string): Refusal =>
  new Refusal(
    `${path} was not written by Gliometer, or has been changed since, so it is not replaced. ` +
      "Move it, or choose another folder.",
  );

/** Makes the folder. Gliometer's own earlier results may be replaced; a reader's or anyone else's work may not. */
export async function prepareResultsFolder(folder: string): Promise<void> {
  await mkdir(folder, { recursive: true }).catch((cause: unknown) => {
    throw new Refusal(`The folder ${folder} cannot be made. Choose another place for the results.`, { cause });
  });
  const [labels, measurements] = resultPaths(folder);
  const earlier = await readResults(folder);
  if (earlier?.correctedByReader) {
    throw new Refusal(`${labels} holds a reader's corrections, so it is not replaced. Choose another folder.`);
  }
  if (existsSync(labels) && !earlier) throw notOurs(labels);
  if (existsSync(measurements) && !(await readMeasurements(folder))) throw notOurs(measurements);
}

/** Writes the labels and their measurements, at `resultPaths`. */
export async function writeResults(
  folder: string,
  result: CaseResult & { readonly review?: Review },
  runId?: string,
): Promise<SavedMeasurements> {
  await prepareResultsFolder(folder);
  const [labels, measurements] = resultPaths(folder);
  const draft = join(folder, `.${LABELS_FILE}`);
  await writeNifti(draft, resampleNearest(result.segmentation.labels, result.outputGrid, Uint8Array));
  const segmentationSha256 = await sha256Of(draft);
  const saved: SavedMeasurements = {
    ...measurementsOf(result.segmentation),
    ...result.review,
    segmentationSha256,
    runId,
  };
  // In this order, an interruption never leaves labels beside measurements that belong to others.
  await rm(labels, { force: true });
  await writeFileAtomic(measurements, `${JSON.stringify(saved, null, 2)}\n`);
  await rename(draft, labels);
  return saved;
}
