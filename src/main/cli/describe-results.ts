import type { Command } from "commander";
import { join } from "node:path";
import { REGION_NAMES, REGIONS } from "../../core/labels.ts";
import * as measure from "../../core/measure/format.ts";
import type { CaseMeasures, MeasuredLesion } from "../../core/measure/index.ts";
import { PROVIDER_NAMES } from "../../core/segmentation.ts";
import { formatVolume, lesionVolumeMl } from "../../core/volumes.ts";
import type { Written } from "../export/index.ts";
import { printResult, table } from "./output.ts";

const measuresRow = (lesion: MeasuredLesion): string[] => [
  lesion.id,
  [measure.formatPlace(lesion), measure.formatCrossing(lesion)].filter(Boolean).join(", "),
  measure.formatSize(lesion),
  lesion.diameters ? measure.formatDiameters(lesion.diameters) : "-",
  lesion.diameters ? measure.formatProduct(lesion.diameters.productMm2) : "-",
  measure.formatMeasurable(lesion),
];

function describeMeasures({ lesions, method, sumOfProductsMm2, midlineShift, cautions }: CaseMeasures): string[] {
  const shift = midlineShift ? [`Midline shift: ${measure.formatShift(midlineShift)}.`] : [];
  if (lesions.length === 0) return [...shift, ...cautions];
  const head = ["No.", "Place", `Size (${measure.SIZE_ORDER})`, "Diameters", "Product", ""];
  return [
    "",
    ...table([head, ...lesions.map(measuresRow)], [2, 3, 4]),
    `${measure.formatMethod(method)} Sum of measurable products: ${measure.formatProduct(sumOfProductsMm2)}.`,
    ...shift,
    ...cautions,
  ];
}

/** One case's results, for a person at a terminal. */
function describeResults({ saved, measures, notes: fileNotes }: Written, files: readonly string[]): string[] {
  const { volumesMl, lesions, notes, networks, provider, notice } = saved;
  const volumes = REGIONS.map((region) => [REGION_NAMES[region], formatVolume(volumesMl[region])]);
  if (measures.cavityMl > 0) volumes.push(["Resection cavity", formatVolume(measures.cavityMl)]);
  const lesionRows = lesions.map((lesion) => [
    `Lesion ${lesion.id}`,
    formatVolume(lesionVolumeMl(lesion.volumesMl)),
    lesion.review.length > 0 ? `Review: ${lesion.review.join(". ")}.` : "",
  ]);
  return [
    ...table(volumes, [1]),
    "",
    ...table(lesionRows, [1]),
    ...notes,
    ...describeMeasures(measures),
    "",
    `Networks: ${networks.map(({ title }) => title).join(" and ")}. Provider: ${PROVIDER_NAMES[provider]}.`,
    ...files.map((file) => `Wrote ${file}`),
    ...fileNotes,
    notice,
  ];
}

export function printWritten(command: Command, written: Written, folder: string): void {
  const files = written.names.map((name) => join(folder, name));
  printResult(command, { ...written.saved, files }, describeResults(written, files));
}
