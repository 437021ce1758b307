import { closeSync, fstatSync, openSync, readSync, statSync } from "node:fs";
import { promisify } from "node:util";
import { constants, crc32, inflateRaw, inflateRawSync, type ZlibOptions } from "node:zlib";
import { Refusal } from "../../../core/refusal.ts";
import { checkFileSize } from "../limits.ts";
import { CUT_SHORT } from "./explain.ts";
import type { InputFile } from "./input-file.ts";

export function describeFile(path: string, named = false): InputFile {
  const { size, mtimeMs } = statSync(path);
  return { path, sizeBytes: size, modifiedMs: mtimeMs, named };
}

/** Fills `target` with the file's bytes from `start`, as they are stored. */
export function readStored(file: InputFile, start: number, target: Uint8Array): void {
  const descriptor = openSync(file.zip?.path ?? file.path, "r");
  try {
    const unchanged = fstatSync(descriptor).mtimeMs === file.modifiedMs;
    if (!unchanged) throw new Refusal("It has changed since it was listed. Open the study again.");
    for (let done = 0; done < target.length;) {
      const read = readSync(descriptor, target, done, target.length - done, (file.zip?.offset ?? 0) + start + done);
      if (read === 0) throw new Refusal(CUT_SHORT);
      done += read;
    }
  } finally {
    closeSync(descriptor);
  }
}

function readStoredStart(file: InputFile, maxBytes: number): Buffer {
  const bytes = Buffer.allocUnsafe(Math.min(maxBytes, file.zip?.storedBytes ?? file.sizeBytes));
  readStored(file, 0, bytes);
  return bytes;
}

/** Makes zlib work in one step, into one buffer, and stop past the expected size. */
export const expecting = (bytes: number): ZlibOptions => ({ chunkSize: bytes + 64, maxOutputLength: bytes + 1 });

/** Makes zlib accept the mere start of a stream. */
export const PARTIAL: ZlibOptions = { finishFlush: constants.Z_SYNC_FLUSH };

/** The start of a file: at least `bytes` of it, or all that there is. */
export function readStart(file: InputFile, bytes: number): Buffer {
  if (!file.zip?.deflated) return readStoredStart(file, bytes);
  const shrinkage = Math.min(1 / 3, file.zip.storedBytes / (file.sizeBytes + 1));
  for (let storedBytes = Math.ceil(bytes * shrinkage) + 512; ; storedBytes *= 2) {
    const options = { ...PARTIAL, maxOutputLength: file.sizeBytes + 1 };
    const start = inflateRawSync(readStoredStart(file, storedBytes), options);
    if (start.length >= Math.min(bytes, file.sizeBytes)) return start;
    if (storedBytes >= file.zip.storedBytes) throw new Refusal(CUT_SHORT);
  }
}

/** Inflates on another thread. */
export async function readWhole(file: InputFile): Promise<Buffer> {
  checkFileSize(Math.max(file.sizeBytes, file.zip?.storedBytes ?? 0));
  const stored = readStoredStart(file, Infinity);
  if (!file.zip) return stored;
  const bytes = file.zip.deflated ? await promisify(inflateRaw)(stored, expecting(file.sizeBytes)) : stored;
  if (crc32(bytes) !== file.zip.crc32) throw new Refusal("It fails the zip file's checksum. Copy the zip file again.");
  return bytes;
}
