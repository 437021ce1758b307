import type { Volume } from "../../core/image/volume.ts";
import { LABEL, NEWER_ENHANCING } from "../../core/labels.ts";
import { Refusal } from "../../core/refusal.ts";
import { readNiftiFile } from "../intake/nifti/read-file.ts";

export async function readLabels(path: string): Promise<Volume<Uint8Array>> {
  const { grid, data: values } = await readNiftiFile(path);
  const data = new Uint8Array(values.length);
  const present = new Set<number>();
  for (let i = 0; i < values.length; i++) {
    if (values[i] === 0) continue;
    const label = Math.round(values[i]);
    if (label < 0 || label > LABEL.cavity || Math.abs(label - values[i]) > 0.01) {
      throw new Refusal(`${path} holds the value ${values[i]}, so it is not a label file with the values 0 to 5.`);
    }
    present.add(label);
    data[i] = label === NEWER_ENHANCING ? LABEL.enhancing : label;
  }
  if (present.has(NEWER_ENHANCING) && present.has(LABEL.enhancing)) {
    throw new Refusal(`${path} holds both 3 and 4, so it is unclear which is enhancing tumour. Relabel the other.`);
  }
  return { grid, data };
}
