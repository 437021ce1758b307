import { join } from "node:path";
import { Refusal } from "../../../core/refusal.ts";
import { checkFileCount, gigabytes, MAX_UNZIPPED_BYTES } from "../limits.ts";
import { explain } from "./explain.ts";
import { isSystemLitter, shortName, type InputFile } from "./input-file.ts";

/** What the input has used of its limits. */
export interface Totals {
  files: number;
  unzippedBytes: number;
}

const DEFLATE = 8;

/** The files in a zip. They are read where they lie, and never extracted, so that no name in it can do harm. */
export async function listZip(archive: InputFile, totals: Totals, problems: string[]): Promise<InputFile[]> {
  const { default: yauzl } = await import("yauzl");
  const { path, modifiedMs } = archive;
  const files: InputFile[] = [];
  const faults = new Set<string>();
  let zip;
  try {
    zip = await yauzl.openPromise(path, { decodeStrings: false, autoClose: false });
    checkFileCount((totals.files += zip.entryCount));
    for await (const entry of zip.eachEntry()) {
      checkUnzippedSize((totals.unzippedBytes += entry.uncompressedSize));
      const name = yauzl.getFileNameLowLevel(entry.generalPurposeBitFlag, entry.fileNameRaw, entry.extraFields, false);
      const parts = name.split("/").filter((part) => part !== "..");
      if (name.endsWith("/") || parts.some(isSystemLitter)) continue;
      if (entry.isEncrypted()) faults.add("It needs a password.");
      else if (!entry.canDecodeFileData()) faults.add("It is compressed by a method other than Deflate.");
      else {
        const { fileDataStart: offset } = await zip.readLocalFileHeaderPromise(entry, { minimal: true });
        const deflated = entry.compressionMethod === DEFLATE;
        const place = { path, offset, storedBytes: entry.compressedSize, deflated, crc32: entry.crc32 };
        files.push({ path: join(path, ...parts), sizeBytes: entry.uncompressedSize, modifiedMs, zip: place });
      }
    }
  } catch (error) {
    if (error instanceof Refusal) throw error;
    problems.push(`${shortName(path)} cannot be read. ${explain(error)}`);
  } finally {
    zip?.close();
  }
  for (const fault of faults)
    problems.push(`${shortName(path)} cannot be read. ${fault} Unzip it and open the folder.`);
  return files;
}

function checkUnzippedSize(bytes: number): void {
  if (bytes > MAX_UNZIPPED_BYTES) {
    throw new Refusal(
      `The input unzips to more than ${gigabytes(MAX_UNZIPPED_BYTES)}, which is the limit. Open a part of it.`,
    );
  }
}
