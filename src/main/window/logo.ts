import { nativeImage, type BrowserWindow } from "electron";
import { mkdir, readFile, rm, stat } from "node:fs/promises";
import writeFileAtomic from "write-file-atomic";
import { Refusal } from "../../core/refusal.ts";
import { refuse } from "../store/disk.ts";
import { OWNER_FILE, OWNER_FOLDER } from "../store/layout.ts";
import { logoPath, profileFolder } from "../store/profile.ts";
import { askForPaths } from "./dialogs.ts";

const MOST_MB = 5;
/** Sharp in print at the size of a letterhead, and light in every report. */
const LONGEST_SIDE = 800;

async function readAsPng(path: string): Promise<Buffer> {
  if ((await stat(path)).size > MOST_MB * 1e6) throw new Refusal(`Choose a logo of less than ${MOST_MB} MB.`);
  const image = nativeImage.createFromBuffer(await readFile(path));
  if (image.isEmpty()) throw new Refusal("That file is not a PNG or JPEG picture. Choose one that is.");
  const { width, height } = image.getSize();
  const scale = Math.min(1, LONGEST_SIDE / Math.max(width, height));
  return image.resize({ width: Math.ceil(width * scale), height: Math.ceil(height * scale) }).toPNG();
}

/** Keeps a copy in the profile, so that the original may move. */
export async function chooseLogo(window: BrowserWindow): Promise<void> {
  const path = (await askForPaths(window, "logo")).at(0);
  if (!path) return;
  const png = await readAsPng(path).catch(refuse("The logo cannot be read."));
  await mkdir(profileFolder(), { recursive: true, mode: OWNER_FOLDER })
    .then(() => writeFileAtomic(logoPath(), png, { mode: OWNER_FILE }))
    .catch(refuse("The logo cannot be saved."));
}

export const removeLogo = (): Promise<void> =>
  rm(logoPath(), { force: true }).catch(refuse("The logo cannot be removed."));
