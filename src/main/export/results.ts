import { hash } from "node:crypto";
import { existsSync } from "node:fs";
import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { FORMATS, type Format } from "../../core/transfer/formats.ts";
import type { Measurements } from "./measurements.ts";
import { NAMES, namesOf } from "./names.ts";

/** What an export of a saved case adds. */
interface Review {
  readonly correctedByReader: boolean;
  /** Whether a reader has signed the report, or has measured or written anything. */
  readonly annotatedByReader: boolean;
  readonly cavityMl: number;
  /** Stands for the case, which alone may replace a reader's work. */
  readonly caseKey: string;
}

/** What measurements.json holds. */
export interface SavedMeasurements extends Measurements, Partial<Review> {
  readonly segmentationSha256: string;
  /** Stands for the input files and the settings, so that a batch can tell that a study is finished. */
  readonly runId?: string;
  readonly exports: {
    readonly formats: readonly Format[];
    /** By file name. */
    readonly sha256: Readonly<Record<string, string>>;
    readonly notes: readonly string[];
  };
}

/** As any release has written it. */
type EarlierMeasurements = Partial<SavedMeasurements>;

export const resultNames = ({ exports }: EarlierMeasurements): string[] => [
  NAMES.labels,
  NAMES.measurements,
  ...namesOf(FORMATS).filter((name) => exports?.sha256[name]),
];

export const sha256Of = async (path: string): Promise<string> => hash("sha256", await readFile(path));

/** A folder's measurements, if Gliometer wrote them. */
export async function readMeasurements(folder: string): Promise<EarlierMeasurements | undefined> {
  try {
    const saved = JSON.parse(await readFile(join(folder, NAMES.measurements), "utf8")) as EarlierMeasurements;
    return typeof saved.segmentationSha256 === "string" ? saved : undefined;
  } catch {
    return undefined;
  }
}

/** A folder's results, if they are Gliometer's own and their labels are unchanged. */
export async function readResults(folder: string): Promise<EarlierMeasurements | undefined> {
  const saved = await readMeasurements(folder);
  const found = await sha256Of(join(folder, NAMES.labels)).catch(() => undefined);
  return saved?.segmentationSha256 === found ? saved : undefined;
}

/** Whether the results in `folder` have these formats, with every file still there. */
export const hasFormats = (
  saved: EarlierMeasurements,
  formats: readonly Format[],
  folder: string,
): saved is SavedMeasurements =>
  saved.exports !== undefined &&
  formats.every((format) => saved.exports?.formats.includes(format)) &&
  namesOf(formats).every((name) => !saved.exports?.sha256[name] || existsSync(join(folder, name)));
