import { REGION_NAMES, REGIONS } from "../../core/labels.ts";
import { PROVIDER_NAMES } from "../../core/segmentation.ts";
import { formatVolume, lesionVolumeMl } from "../../core/volumes.ts";
import type { Measurements } from "../export/measurements.ts";
import { table } from "./output.ts";

/** One case's results, for a person at a terminal. */
export function describeResults(measurements: Measurements, files: readonly string[]): string[] {
  const { volumesMl, lesions, notes, networks, provider, notice } = measurements;
  const volumes = REGIONS.map((region) => [REGION_NAMES[region], formatVolume(volumesMl[region])]);
  const lesionRows = lesions.map((lesion, n) => [
    `Lesion ${n + 1}`,
    formatVolume(lesionVolumeMl(lesion.volumesMl)),
    lesion.review.length > 0 ? `Review: ${lesion.review.join(". ")}.` : "",
  ]);
  return [
    ...table(volumes, [1]),
    "",
    ...table(lesionRows, [1]),
    ...notes,
    "",
    `Networks: ${networks.map(({ title }) => title).join(" and ")}. Provider: ${PROVIDER_NAMES[provider]}.`,
    ...files.map((file) => `Wrote ${file}`),
    notice,
  ];
}
