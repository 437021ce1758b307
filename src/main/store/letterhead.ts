import { readFile } from "node:fs/promises";
import type { Letterhead } from "../../core/letterhead.ts";
import { Refusal } from "../../core/refusal.ts";
import { codeOf } from "./disk.ts";
import { logoPath, settingsPath } from "./profile.ts";
import { readSettings } from "./settings.ts";

const readLogo = (): Promise<Uint8Array | undefined> =>
  readFile(logoPath()).catch((cause: unknown) => {
    if (codeOf(cause) === "ENOENT") return undefined;
    throw new Refusal(`The logo ${logoPath()} cannot be read. Delete that file, and choose it again.`, { cause });
  });

/** The same in the window, its engines and the command line. */
export async function readLetterhead(): Promise<Letterhead> {
  const [settings, logo] = await Promise.all([readSettings(settingsPath()), readLogo()]);
  const { institution = "", reader = "", paper = "A4" } = settings;
  return { institution, logo, reader, paper };
}
