import { mkdir, readdir } from "node:fs/promises";
import { join } from "node:path";
import { checkOutsideCase } from "../export/prepare-folder.ts";
import { refuse } from "../store/disk.ts";

async function emptyFolderIn(chosen: string): Promise<string> {
  const taken = new Set(await readdir(chosen));
  if (taken.size === 0) return chosen;
  let name = "Gliometer results";
  for (let copy = 2; taken.has(name); copy++) name = `Gliometer results ${copy}`;
  await mkdir(join(chosen, name));
  return join(chosen, name);
}

/** The chosen folder if it is empty, else a new one inside it: another case's results are never replaced. */
export function makeResultsFolder(chosen: string, caseFolder: string): Promise<string> {
  checkOutsideCase(chosen, caseFolder);
  return emptyFolderIn(chosen).catch(refuse(`The results cannot be written to ${chosen}.`));
}
