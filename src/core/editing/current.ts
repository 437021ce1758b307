import { mapPoint } from "../geometry/affine.ts";
import type { Volume } from "../image/volume.ts";
import type { Lesion, Segmentation } from "../segmentation.ts";
import type { Import } from "../transfer/segments.ts";
import { formatVolume, measureVolumes, type VolumesMl } from "../volumes.ts";
import { followLesions, type Lesions } from "./follow-lesions.ts";
import type { LesionRecord } from "./lesion-record.ts";
import { pieceCentre, piecesOf, type Piece } from "./pieces.ts";
import { labelsIn, occupiedSpans, tumourSpans } from "./spans.ts";
import type { EditState } from "./step.ts";

export interface CurrentLesion extends Lesion {
  readonly id: number;
  readonly status: LesionRecord["status"];
}

/** A segmentation as the reader has left it. */
export interface CurrentSegmentation extends Segmentation {
  readonly lesions: readonly CurrentLesion[];
  readonly volumesMl: VolumesMl;
  /** While labels from a file stand. */
  readonly imported?: Import;
}

export const CORRECTED_NOTE = "A reader has corrected the networks' result.";

export function importedNote({ format, outsideMl }: Import): string {
  const lost = ` ${formatVolume(outsideMl)} of them lay outside the case's grid and is not counted.`;
  return `Labels were imported from ${format === "RTSTRUCT" ? "an" : "a"} ${format} file.${outsideMl > 0 ? lost : ""}`;
}

export const tumourIslands = (labels: Volume<Uint8Array>, candidates = occupiedSpans(labels.data)): Piece[] =>
  piecesOf(tumourSpans(labels, candidates), labels.grid.size);

export const placeLesions = ({ labels, lesions: records }: EditState, islands = tumourIslands(labels)): Lesions =>
  followLesions({ placed: [], records }, islands, labels.grid.size);

/** The networks' lesion that a record stands for, or was split from. */
function originOf(
  model: Segmentation,
  records: readonly LesionRecord[],
  { id, splitFrom }: LesionRecord,
): Lesion | undefined {
  const parent = records.find((record) => record.id === splitFrom && record.id < id);
  return parent ? originOf(model, records, parent) : model.lesions.at(id - 1);
}

export function describeCurrent(
  model: Segmentation,
  { labels: { grid, data }, imports }: EditState,
  { placed, records }: Lesions,
  isCorrected: boolean,
): CurrentSegmentation {
  const spans = placed.flatMap((lesion) => lesion.spans);
  const all = labelsIn(data, spans);
  let taken = 0;
  const lesions = placed.map((lesion): CurrentLesion => {
    const { voxels, record } = lesion;
    const own = all.subarray(taken, (taken += voxels));
    const origin = originOf(model, records, record);
    return {
      id: record.id,
      status: record.status,
      centre: mapPoint(grid.voxelToPatient, pieceCentre(lesion, grid.size)),
      volumesMl: measureVolumes({ grid, data: own }, model.roles),
      foundBy: origin?.foundBy ?? [],
      review: origin && record.status === "unreviewed" ? origin.review : [],
    };
  });
  const imported = isCorrected ? imports?.at(-1) : undefined;
  return {
    ...model,
    imported,
    labels: { grid, data },
    lesions,
    volumesMl: measureVolumes({ grid, data: all }, model.roles),
    notes: [...model.notes, ...(isCorrected ? [CORRECTED_NOTE] : []), ...(imported ? [importedNote(imported)] : [])],
  };
}

function differ(a: Uint8Array, b: Uint8Array): boolean {
  for (let i = 0; i < a.length; i++) if (a[i] !== b[i]) return true;
  return false;
}

/** What to show, measure and export: the reader's labels and their lesions, with the rest of the networks' answer. */
export function currentSegmentation(model: Segmentation, state: EditState): CurrentSegmentation {
  return describeCurrent(model, state, placeLesions(state), differ(state.labels.data, model.labels.data));
}
