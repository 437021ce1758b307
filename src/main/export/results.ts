import { hash } from "node:crypto";
import { existsSync } from "node:fs";
import { access, constants, mkdir, readFile } from "node:fs/promises";
import { join, resolve, sep } from "node:path";
import { Refusal } from "../../core/refusal.ts";
import { FORMATS, type Format } from "../../core/transfer/formats.ts";
import { refuse } from "../store/disk.ts";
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

const sha256Of = async (path: string): Promise<string> => hash("sha256", await readFile(path));

/** A folder's measurements, if Gliometer wrote them. */
async function readMeasurements(folder: string): Promise<EarlierMeasurements | undefined> {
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

export const notOurs = (path: string): Refusal =>
  new Refusal(
    `${path} was not written by Gliometer, or has been changed since, so it is not replaced. ` +
      "Move it, or choose another folder.",
  );

export function checkOutsideCase(folder: string, caseFolder: string): void {
  if ((resolve(folder) + sep).startsWith(resolve(caseFolder) + sep)) {
    throw new Refusal("An export cannot go into the case's own folder. Choose another.");
  }
}

async function makeFolder(folder: string): Promise<void> {
  await mkdir(folder, { recursive: true }).catch((cause: unknown) => {
    throw new Refusal(`The folder ${folder} cannot be made. Choose another place for the results.`, { cause });
  });
  await access(folder, constants.W_OK).catch(refuse(`The results cannot be written to ${folder}.`));
}

/**
 * Makes the folder, and names the earlier results in it, all of which must go. A reader's work and anyone else's files
 * are refused.
 */
export async function prepareResultsFolder(
  folder: string,
  formats: readonly Format[] = [],
  caseKey?: string,
): Promise<string[]> {
  await makeFolder(folder);
  const earlier = (await readMeasurements(folder)) ?? {};
  const isThere = (name: string): boolean => existsSync(join(folder, name));
  const outdated = resultNames(earlier).filter(isThere);
  const isSameCase = caseKey !== undefined && earlier.caseKey === caseKey;
  const held =
    (earlier.correctedByReader && "a reader's corrections") ||
    (earlier.annotatedByReader && "a reader's report or measurements") ||
    (caseKey && earlier.caseKey && "the export of another case");
  if (held && !isSameCase) {
    throw new Refusal(`${folder} holds ${held}, so it is not replaced. Choose another folder.`);
  }
  const known = { ...earlier.exports?.sha256, [NAMES.labels]: earlier.segmentationSha256 } as Record<string, unknown>;
  for (const name of new Set([...outdated, ...namesOf(formats).filter(isThere)])) {
    const path = join(folder, name);
    const isOurs =
      name === NAMES.measurements ? earlier.segmentationSha256 : known[name] === (await sha256Of(path).catch(() => ""));
    if (!isOurs) throw notOurs(path);
  }
  return outdated;
}
