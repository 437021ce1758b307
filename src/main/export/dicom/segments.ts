import { voxelVolumeMl } from "../../../core/geometry/grid.ts";
import { markedIndices, type Volume } from "../../../core/image/volume.ts";
import { STANDARD_PALETTE } from "../../../core/imaging/palettes.ts";
import { isAssessable, LABEL } from "../../../core/labels.ts";
import { listed } from "../../../core/text.ts";
import { formatVolume } from "../../../core/volumes.ts";
import { TISSUE_NAMES, type Tissue } from "./codes.ts";
import { ontoSlices, type SliceLabels } from "./onto-slices.ts";
import { provenanceOf, type Provenance } from "./provenance.ts";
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
  for (const index of markedIndices(data)) counts[data[index]]++;
  return counts.map((count) => count * voxelVolumeMl(grid));
}

const differ = (aMl: number, bMl: number): boolean =>
  Math.abs(aMl - bMl) > 0.01 * bMl && formatVolume(aMl) !== formatVolume(bMl);

function draw(whole: DicomCase): Drawing {
  const { current } = whole;
  const source = sourceOf(whole);
  const labels = ontoSlices(current.labels, source.grid);
  const [measuredMl, drawnMl] = [current.labels, labels].map(volumesByLabel);
  const comparison = (label: number): string =>
    `${formatVolume(drawnMl[label])} instead of ${formatVolume(measuredMl[label])}`;
  // Without a contrast T1, the one label that the networks give stands for the whole tumour.
  const isUndivided =
    !isAssessable("core", current.roles) && !measuredMl[LABEL.enhancing] && !measuredMl[LABEL.necrosis];
  const present = TISSUES.filter((tissue) => measuredMl[LABEL[tissue]] > 0);
  const segments = (present.length > 0 ? present : (["oedema"] as const)).map((own, n): Segment => {
    const label = LABEL[own];
    const tissue = own === "oedema" && (isUndivided || present.length === 0) ? "whole" : own;
    const isGuide = tissue !== "cavity" && !isAssessable(tissue === "necrosis" ? "core" : tissue, current.roles);
    const description = [
      present.length === 0 ? NOTHING_FOUND : (CONTENTS[tissue] ?? `${TISSUE_NAMES[tissue]}.`),
      isGuide && "Not assessable from this study's sequences: the outline is only a guide.",
      differ(drawnMl[label], measuredMl[label]) && `On these slices it has ${comparison(label)} as measured.`,
    ];
    return {
      number: n + 1,
      label,
      tissue,
      name: TISSUE_NAMES[tissue] + (present.length === 0 ? " (none found)" : isGuide ? " (not assessable)" : ""),
      description: description.filter(Boolean).join(" "),
      rgb: [...Buffer.from(STANDARD_PALETTE.labels.get(label)?.slice(1) ?? "", "hex")],
      provenance: provenanceOf(whole, label),
      onSlicesMl: drawnMl[label],
    };
  });
  const changes = segments
    .filter(({ label }) => differ(drawnMl[label], measuredMl[label]))
    .map(({ tissue, label }) => `${TISSUE_NAMES[tissue].toLowerCase()} has ${comparison(label)}`);
  const outsideMl = labels.voxelsOutside * voxelVolumeMl(current.labels.grid);
  const notes = [
    present.length === 0 && "Nothing is labelled, so the SEG and RTSTRUCT hold one empty segment.",
    outsideMl > 0 &&
      `${formatVolume(outsideMl)} of the labels lies beyond the slices of the ${source.name}, and is missing from the SEG and RTSTRUCT. The NIfTI labels hold all of it.`,
    labels.isAnyMoved &&
      `Small pieces that lie between the slices of the ${source.name} are drawn on the nearest slice in the SEG and RTSTRUCT.`,
    changes.length > 0 &&
      `In the SEG and RTSTRUCT, which lie on the slices of the ${source.name}, ${listed(changes)}. The report and the SR give the measured volumes.`,
  ];
  return { labels, segments, notes: notes.filter((note) => typeof note === "string") };
}

const drawings = new WeakMap<DicomCase, Drawing>();

export function drawingOf(whole: DicomCase): Drawing {
  const drawing = drawings.get(whole) ?? draw(whole);
  drawings.set(whole, drawing);
  return drawing;
}
