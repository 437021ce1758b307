import { subtle } from "node:crypto";
import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { Refusal } from "../../core/refusal.ts";
import { codeOf, refuse } from "./disk.ts";
import { FILES, FORMAT } from "./layout.ts";
import { RECORD, VERSIONED, type CaseRecord } from "./schema.ts";

export class NewerCase extends Refusal {
  constructor() {
    super("This case was saved by a newer version of Gliometer. Install that version to open it.");
  }
}

export const damaged = (name: string): Refusal =>
  new Refusal(`The case's file ${name} is damaged or missing. Restore the case from a backup.`);

/** A line of the checksum file, as sha256sum writes it. */
export const checksumLine = async (name: string, bytes: Uint8Array): Promise<string> =>
  `${Buffer.from(await subtle.digest("SHA-256", bytes)).toString("hex")}  ${name}\n`;

export const readCaseFile = (folder: string, name: string): Promise<Buffer> =>
  readFile(join(folder, name)).catch((error: unknown) => {
    if (codeOf(error) === "ENOENT") throw damaged(name);
    return refuse("The case cannot be read.")(error);
  });

function formatOf(json: Buffer): number {
  try {
    return VERSIONED.parse(JSON.parse(json.toString())).format;
  } catch {
    throw damaged(FILES.record);
  }
}

/** The part of a case that never changes, so that it can be read without the lock. */
export interface CaseFiles {
  readonly folder: string;
  readonly record: CaseRecord;
  /** A file's bytes, if they are those that were written. */
  readonly read: (name: string) => Promise<Buffer>;
}

export async function openCaseFiles(folder: string): Promise<CaseFiles> {
  const json = await readCaseFile(folder, FILES.record);
  if (formatOf(json) > FORMAT) throw new NewerCase();
  const checksums = (await readCaseFile(folder, FILES.checksums)).toString();
  const checked = async (name: string, bytes: Buffer): Promise<Buffer> => {
    if (!checksums.includes(await checksumLine(name, bytes))) throw damaged(name);
    return bytes;
  };
  const { data: record } = RECORD.safeParse(JSON.parse((await checked(FILES.record, json)).toString()));
  if (!record) throw damaged(FILES.record);
  return { folder, record, read: async (name) => checked(name, await readCaseFile(folder, name)) };
}
