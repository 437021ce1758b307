import type { Volume, Voxels } from "../../core/image/volume.ts";
import { Refusal } from "../../core/refusal.ts";
import type { SeriesSource } from "./catalogue.ts";
import { explain } from "./files/explain.ts";
import { loadNifti } from "./nifti/load.ts";

/** A series to segment, on its own grid. */
export async function loadSeries(source: SeriesSource): Promise<Volume> {
  const volume = await loadVolume(source);
  const { data } = volume;
  if (holdsLabels(data)) {
    const content = data.every((value) => value === data[0]) ? "is blank" : "holds labels, not an image";
    throw new Refusal(`${source.title} ${content}. Choose another series.`);
  }
  return volume;
}

/** Small whole numbers, or zero and one other value. */
function holdsLabels(data: Voxels): boolean {
  // Start in the middle, where an image shows at once that it is one.
  const secondHalf = data.subarray(data.length >> 1);
  const holdsOnly = (fits: (value: number) => boolean): boolean => secondHalf.every(fits) && data.every(fits);
  let mark = 0;
  return (
    holdsOnly((value) => Number.isInteger(value) && value >= 0 && value <= 5) ||
    holdsOnly((value) => value === 0 || value === (mark ||= value))
  );
}

/** Any regular stack, whatever it shows. */
export async function loadVolume(source: SeriesSource): Promise<Volume> {
  try {
    if (source.format === "none" || source.fault) throw new Refusal(source.fault);
    if (source.format === "nifti") return await loadNifti(source.file, source.channel);
    return await (await import("./dicom/load.ts")).loadStack(source);
  } catch (error) {
    throw new Refusal(`${source.title} cannot be read. ${explain(error)}`, { cause: error });
  }
}
