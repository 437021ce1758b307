import { mapPoint } from "../geometry/affine.ts";
import { islandCentre } from "../image/island-centre.ts";
import { islandsOf, type Island } from "../image/islands.ts";
import { indicesWhere, markedIndices, type Volume } from "../image/volume.ts";
import { LABEL } from "../labels.ts";
import type { Lesion, Segmentation } from "../segmentation.ts";
import { measureVolumes, type VolumesMl } from "../volumes.ts";
import { followLesions, type Lesions } from "./follow-lesions.ts";
import type { LesionRecord } from "./lesion-record.ts";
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

/** The lesions among `candidates`, which may repeat. A resection cavity is not tumour. */
export function tumourIslands({ grid, data }: Volume<Uint8Array>, candidates = markedIndices(data)): Island[] {
  const tumour = indicesWhere(candidates, (i) => data[i] !== 0 && data[i] !== LABEL.cavity);
  return islandsOf(tumour, grid.size);
}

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
  const all = new Uint8Array(placed.reduce((sum, { indices }) => sum + indices.length, 0));
  let taken = 0;
  const lesions = placed.map(({ indices, record }): CurrentLesion => {
    const own = all.subarray(taken, (taken += indices.length));
    for (let n = 0; n < own.length; n++) own[n] = data[indices[n]];
    const origin = originOf(model, records, record);
    return {
      id: record.id,
      status: record.status,
      centre: mapPoint(grid.voxelToPatient, islandCentre(indices, grid.size)),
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
