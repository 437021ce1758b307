import type { Volume } from "../../../core/image/volume.ts";
import { Refusal } from "../../../core/refusal.ts";
import { explain } from "../files/explain.ts";
import { describeFile } from "../files/read-bytes.ts";
import { readNiftiHeader } from "./header.ts";
import { loadNifti } from "./load.ts";

/** A file that holds one volume, of an image or of labels. */
export async function readNiftiFile(path: string): Promise<Volume> {
  try {
    const file = describeFile(path);
    const { channels } = readNiftiHeader(file);
    if (channels > 1) throw new Refusal(`It holds ${channels} volumes, where one is needed.`);
    return await loadNifti(file, 0);
  } catch (error) {
    throw new Refusal(`${path} cannot be read. ${explain(error)}`, { cause: error });
  }
}
