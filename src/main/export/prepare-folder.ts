import { existsSync } from "node:fs";
import { access, constants, mkdir } from "node:fs/promises";
import { join, resolve, sep } from "node:path";
import { Refusal } from "../../core/refusal.ts";
import type { Format } from "../../core/transfer/formats.ts";
import { refuse } from "../store/disk.ts";
import { NAMES, namesOf } from "./names.ts";
import { readMeasurements, resultNames, sha256Of } from "./results.ts";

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
