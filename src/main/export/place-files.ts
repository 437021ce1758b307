import { randomUUID } from "node:crypto";
import { mkdirSync, readdirSync, renameSync, rmSync } from "node:fs";
import { open } from "node:fs/promises";
import { join } from "node:path";
import { onExit } from "signal-exit";
import { refuse, writeThrough } from "../store/disk.ts";
import { OWNER_FILE, OWNER_FOLDER } from "../store/layout.ts";

export interface OutputFile {
  readonly name: string;
  readonly bytes: Uint8Array;
  /** Such a file is its owner's alone. */
  readonly namesPatient?: boolean;
}

const DRAFT = ".gliometer-draft-";

const remove = (folder: string): void => rmSync(folder, { recursive: true, force: true, maxRetries: 3 });

async function writeDraft(draft: string, { name, bytes, namesPatient }: OutputFile): Promise<void> {
  const file = await open(join(draft, name), "wx", namesPatient ? OWNER_FILE : undefined);
  await writeThrough(file, bytes).finally(() => file.close());
}

async function swapFiles(folder: string, outdated: readonly string[], files: readonly OutputFile[]): Promise<void> {
  // What a kill or a power cut has left.
  for (const name of readdirSync(folder)) if (name.startsWith(DRAFT)) remove(join(folder, name));
  const draft = join(folder, DRAFT + randomUUID());
  const stopWatching = onExit(() => remove(draft));
  try {
    mkdirSync(draft, OWNER_FOLDER);
    for (const file of files) await writeDraft(draft, file);
    // Nothing here is awaited, so that Ctrl-C comes before all of it or after.
    for (const name of outdated) rmSync(join(folder, name), { force: true });
    for (const { name } of files) renameSync(join(draft, name), join(folder, name));
  } finally {
    remove(draft);
    stopWatching();
  }
}

/** Only when all of `files` are on the disk do the `outdated` go and the new ones appear, each list in its order. */
export const placeFiles = (folder: string, outdated: readonly string[], files: readonly OutputFile[]): Promise<void> =>
  swapFiles(folder, outdated, files).catch(refuse(`The results cannot be written to ${folder}.`));
