import { readFile, stat } from "node:fs/promises";
import { basename } from "node:path";
import { Refusal } from "../../../core/refusal.ts";
import type { ImportedFile } from "../../../core/transfer/segments.ts";
import { parseHeader, type ParsedHeader } from "../../intake/dicom/parse.ts";
import { tagNumbers } from "../../intake/dicom/read-elements.ts";
import { TAG } from "../../intake/dicom/tags.ts";
import { explain } from "../../intake/files/explain.ts";
import { checkLimit, damaged, MAX_BYTES } from "./limits.ts";
import { checkPatient, type Target } from "./match-case.ts";
import { readRtstruct } from "./rtstruct.ts";
import { readSeg } from "./seg.ts";

const STORAGE = "1.2.840.10008.5.1.4.1.1";

const READERS = new Map<string, (header: ParsedHeader, target: Target) => ImportedFile | Promise<ImportedFile>>([
  [`${STORAGE}.66.4`, readSeg],
  [`${STORAGE}.66.7`, readSeg],
  [`${STORAGE}.481.3`, readRtstruct],
]);

async function readObject(path: string, target: Target): Promise<ImportedFile> {
  const found = await stat(path);
  if (!found.isFile()) throw new Refusal("It is not a file. Choose the SEG or RTSTRUCT file itself.");
  checkLimit(found.size / 1e6, "MB, on disk or inflated");
  const header = parseHeader(await readFile(path), tagNumbers(TAG), MAX_BYTES);
  if (!header) throw new Refusal("It is not a DICOM file. Choose a SEG, an RTSTRUCT or a NIfTI label file.");
  const read = READERS.get(header.sopClass);
  if (!read && header.sopClass) {
    const modality = /^[A-Z]+$/.exec(header.attributes.code("Modality"))?.[0] ?? "unknown";
    throw new Refusal(
      `It is another kind of DICOM object (modality ${modality}). Choose a SEG of voxels or an RTSTRUCT.`,
    );
  }
  if (!read || header.stoppedAt === "broken") throw damaged("It is cut short or damaged");
  checkPatient(header.attributes, target);
  return read(header, target);
}

/** The segments of a SEG or an RTSTRUCT, on the case's grid. */
export async function readDicomSegments(path: string, target: Target): Promise<ImportedFile> {
  try {
    return await readObject(path, target);
  } catch (error) {
    throw new Refusal(`${basename(path)} cannot be imported. ${explain(error)}`, { cause: error });
  }
}
