import { basename, dirname } from "node:path";

/** Where a file's bytes lie inside a zip file. */
interface ZipPlace {
  readonly path: string;
  readonly offset: number;
  readonly storedBytes: number;
  readonly deflated: boolean;
  readonly crc32: number;
}

export interface InputFile {
  /** For a zipped file, the zip's path and then the entry's name. That is never opened or written to. */
  readonly path: string;
  readonly sizeBytes: number;
  /** Of the file on disk, when it was listed. */
  readonly modifiedMs: number;
  readonly zip?: ZipPlace;
  /** Whether the user gave this very file, not a folder that holds it. */
  readonly named?: boolean;
}

/** How messages refer to a file: its folder and its name. */
export const shortName = (path: string): string => `${basename(dirname(path))}/${basename(path)}`;

/** What macOS and Windows leave beside the user's files, often under the same names. */
export const isSystemLitter = (name: string): boolean =>
  /^(\._.*|__MACOSX|\.DS_Store|\.Trashes|\.git|\$RECYCLE\.BIN|System Volume Information)$/s.test(name);
