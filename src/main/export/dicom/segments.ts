import { occupiedSpans } from "../../../core/editing/spans.ts";
import { voxelVolumeMl } from "../../../core/geometry/grid.ts";
import type { Volume } from "../../../core/image/volume.ts";
import { STANDARD_PALETTE } from "../../../core/imaging/palettes.ts";
import { isAssessable, LABEL } from "../../../core/labels.ts";
import { listed } from "../../../core/text.ts";
import { formatVolume } from "../../../core/volumes.ts";
import { TISSUE_NAMES, type Tissue } from "./codes.ts";
import { ontoSlices, type SliceLabels } from "./onto-slices.ts";
import { compareLabels, provenanceOf, type Provenance } from "./provenance.ts";
import { sourceOf, type DicomCase } from "./source.ts";

export interface Segment {
  /** From 1, without gaps. */
  readonly number: number;
  readonly label: number;
  readonly tissue: Tissue;
  readonly name: string;
  readonly description: string;
  readonly rgb: readonly number[];
  readonly provenance: Provenance;
  readonly measuredMl: number;
  readonly onSlicesMl: number;
}

/** What the SEG and the RTSTRUCT both show. */
export interface Drawing {
  readonly labels: SliceLabels;
  readonly segments: readonly Segment[];
  readonly notes: readonly string[];
}

const TISSUES = ["enhancing", "necrosis", "oedema", "cavity"] as const;

const CONTENTS: Partial<Record<Tissue, string>> = {
  necrosis: "Necrosis and non-enhancing core.",
  oedema: "T2/FLAIR abnormality: oedema or infiltration.",
};

export const NOTHING_FOUND = "No tumour was segmented. This does not exclude one.";

function volumesByLabel({ grid, data }: Volume<Uint8Array>): Float64Array {
  const counts = new Float64Array(256);
  for (const { start, end } of occupiedSpans(data)) for (let i = start; i < end; i++) counts[data[i]]++;
  return counts.map((count) => count * voxelVolumeMl(grid));
}

/** "7.5 mL instead of 7.8 mL", where they differ by over 1% and it shows. */
function differenceOf({ onSlicesMl, measuredMl }: Pick<Segment, "onSlicesMl" | "measuredMl">): string | undefined {
  const [drawn, measured] = [onSlicesMl, measuredMl].map(formatVolume);
  const differs = Math.abs(onSlicesMl - measuredMl) > 0.01 * measuredMl && drawn !== measured;
  return differs ? `${drawn} instead of ${measured}` : undefined;
}

/** One for each label that has voxels. An object needs at least one, so an empty result has an empty one. */
function listSegments(whole: DicomCase, onSlices: SliceLabels): Segment[] {
  const { labels, roles } = whole.current;
  const [measuredMl, onSlicesMl] = [labels, onSlices].map(volumesByLabel);
  const edits = compareLabels(whole);
  const present = TISSUES.filter((tissue) => measuredMl[LABEL[tissue]] > 0);
  const isEmpty = present.length === 0;
  // Without a contrast T1, the one label that the networks give stands for the whole tumour.
  const isUndivided = !isAssessable("core", roles) && !present.includes("enhancing") && !present.includes("necrosis");
  return (isEmpty ? (["oedema"] as const) : present).map((own, n) => {
    const label = LABEL[own];
    const tissue = own === "oedema" && (isUndivided || isEmpty) ? "whole" : own;
    const isGuide = tissue !== "cavity" && !isAssessable(tissue === "necrosis" ? "core" : tissue, roles);
    const volumes = { onSlicesMl: onSlicesMl[label], measuredMl: measuredMl[label] };
    const difference = differenceOf(volumes);
    const description = [
      isEmpty ? NOTHING_FOUND : (CONTENTS[tissue] ?? `${TISSUE_NAMES[tissue]}.`),
      isGuide && "Not assessable from this study's sequences: the outline is only a guide.",
      difference && `On these slices it has ${difference} as measured.`,
      onSlices.voxelsOutside > 0 && "Some of the labels lie beyond these slices.",
    ];
    return {
      number: n + 1,
      label,
      tissue,
      name: TISSUE_NAMES[tissue] + (isEmpty ? " (none found)" : isGuide ? " (not assessable)" : ""),
      description: description.filter(Boolean).join(" "),
      rgb: [...Buffer.from(STANDARD_PALETTE.labels.get(label)?.slice(1) ?? "", "hex")],
      provenance: provenanceOf(whole, label, edits),
      ...volumes,
    };
  });
}

function draw(whole: DicomCase): Drawing {
  const { grid, name } = sourceOf(whole);
  const labels = ontoSlices(whole.current.labels, grid);
  const segments = listSegments(whole, labels);
  const changes = segments
    .filter(differenceOf)
    .map((segment) => `${TISSUE_NAMES[segment.tissue].toLowerCase()} has ${differenceOf(segment)}`);
  const outsideMl = labels.voxelsOutside * voxelVolumeMl(whole.current.labels.grid);
  const notes = [
    segments[0].measuredMl === 0 && "Nothing is labelled, so the SEG and RTSTRUCT hold one empty segment.",
    outsideMl > 0 &&
      `${formatVolume(outsideMl)} of the labels lies beyond the slices of the ${name}, and is missing from the SEG and RTSTRUCT. The NIfTI labels hold all of it.`,
    labels.isAnyMoved &&
      `Small pieces that lie between the slices of the ${name} are drawn on the nearest slice in the SEG and RTSTRUCT.`,
    changes.length > 0 &&
      `In the SEG and RTSTRUCT, which lie on the slices of the ${name}, ${listed(changes)}. The report and the SR give the measured volumes.`,
  ];
  return { labels, segments, notes: notes.filter((note) => typeof note === "string") };
}

/** So that a case's SEG and RTSTRUCT share one resampling. */
const drawings = new WeakMap<DicomCase, Drawing>();

export function drawingOf(whole: DicomCase): Drawing {
  const drawing = drawings.get(whole) ?? draw(whole);
  drawings.set(whole, drawing);
  return drawing;
}
