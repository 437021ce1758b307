import { mkdir, readFile } from "node:fs/promises";
import { dirname } from "node:path";
import writeFileAtomic from "write-file-atomic";
import { z } from "zod";
import { PAPERS } from "../../core/letterhead.ts";
import { Refusal } from "../../core/refusal.ts";
import { PROVIDER_WISHES } from "../../core/segmentation.ts";
import { codeOf, refuse } from "./disk.ts";
import { OWNER_FILE, OWNER_FOLDER } from "./layout.ts";

/** Loose, so that the settings of a later version survive a change made by this one. */
const SETTINGS = z.looseObject({
  provider: z.enum(PROVIDER_WISHES).catch("auto"),
  model: z.string().optional(),
  modelFolder: z.string().optional(),
  caseFolder: z.string().optional(),
  institution: z.string().optional(),
  reader: z.string().optional(),
  paper: z.enum(PAPERS).optional().catch(undefined),
});
export type Settings = z.infer<typeof SETTINGS>;

/** A damaged file is refused: with the default case folder in its place, the reader's cases would seem to be gone. */
export async function readSettings(path: string): Promise<Settings> {
  try {
    return SETTINGS.parse(JSON.parse(await readFile(path, "utf8")));
  } catch (cause) {
    if (codeOf(cause) === "ENOENT") return SETTINGS.parse({});
    throw new Refusal(`The settings in ${path} cannot be read. Mend or delete that file.`, { cause });
  }
}

export async function changeSettings(path: string, change: Partial<Settings>): Promise<void> {
  const json = JSON.stringify({ ...(await readSettings(path)), ...change }, null, 2);
  await mkdir(dirname(path), { recursive: true, mode: OWNER_FOLDER })
    .then(() => writeFileAtomic(path, `${json}\n`, { mode: OWNER_FILE }))
    .catch(refuse("The settings cannot be saved."));
}
