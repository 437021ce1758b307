import { mapPoint } from "../geometry/affine.ts";
import type { Volume } from "../image/volume.ts";
import type { Lesion, Segmentation } from "../segmentation.ts";
import { measureVolumes, type VolumesMl } from "../volumes.ts";
import { followLesions, type Lesions } from "./follow-lesions.ts";
import type { LesionRecord } from "./lesion-record.ts";
import { pieceCentre, piecesOf, type Piece } from "./pieces.ts";
import { occupiedSpans, tumourSpans } from "./spans.ts";
import type { EditState } from "./step.ts";

export interface CurrentLesion extends Lesion {
  readonly id: number;
  readonly status: LesionRecord["status"];
}

/** A segmentation as the reader has left it. */
export interface CurrentSegmentation extends Segmentation {
  readonly lesions: readonly CurrentLesion[];
  readonly volumesMl: VolumesMl;
}

export const CORRECTED_NOTE = "A reader has corrected the networks' result.";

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
  { grid, data }: Volume<Uint8Array>,
  { placed, records }: Lesions,
  isCorrected: boolean,
): CurrentSegmentation {
  // The tumour's labels, lesion after lesion: far fewer to count than the whole grid's.
  const all = new Uint8Array(placed.reduce((sum, { voxels }) => sum + voxels, 0));
  let taken = 0;
  const lesions = placed.map((lesion): CurrentLesion => {
    const { spans, voxels, record } = lesion;
    for (const { start, end } of spans) {
      all.set(data.subarray(start, end), taken);
      taken += end - start;
    }
    const own = all.subarray(taken - voxels, taken);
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
  return {
    ...model,
    labels: { grid, data },
    lesions,
    volumesMl: measureVolumes({ grid, data: all }, model.roles),
    notes: [...model.notes, ...(isCorrected ? [CORRECTED_NOTE] : [])],
  };
}

/** What to show, measure and export: the reader's labels and their lesions, with the rest of the networks' answer. */
export function currentSegmentation(model: Segmentation, state: EditState): CurrentSegmentation {
  const isCorrected = state.labels.data.some((label, i) => label !== model.labels.data[i]);
  return describeCurrent(model, state.labels, placeLesions(state), isCorrected);
}
