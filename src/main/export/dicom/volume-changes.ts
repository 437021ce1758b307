import { countVoxels, occupiedSpans, spansWith, type Span } from "../../../core/editing/spans.ts";
import { voxelVolumeMl } from "../../../core/geometry/grid.ts";
import type { Volume } from "../../../core/image/volume.ts";
import type { MeasuredLesion } from "../../../core/measure/measures.ts";
import { formatVolume } from "../../../core/volumes.ts";
import type { SliceLabels } from "./onto-slices.ts";

/** What becomes of one label's volume on a series' slices. */
export interface VolumeChange {
  readonly measuredMl: number;
  readonly onSlicesMl: number;
  /** "7.5 mL instead of 7.8 mL", where they differ notably. */
  readonly difference?: string;
  /** The lesions in which they do, the worst first. A large lesion hides the change of a small one in the total. */
  readonly inLesions: readonly { readonly id: string; readonly difference: string }[];
}

const NOTABLE_SHARE = { total: 0.01, lesion: 0.05 };

function compare(onSlicesMl: number, measuredMl: number, notable: number): { share: number; difference?: string } {
  const [drawn, measured] = [onSlicesMl, measuredMl].map(formatVolume);
  const share = Math.abs(onSlicesMl - measuredMl) / measuredMl;
  return { share, difference: share > notable && drawn !== measured ? `${drawn} instead of ${measured}` : undefined };
}

/** `lesions` are those that `onSlices` was drawn with. */
export function volumeChangeOf(
  label: number,
  { grid, data }: Volume<Uint8Array>,
  onSlices: SliceLabels,
  lesions: readonly MeasuredLesion[],
): VolumeChange {
  const drawnMl = (lesion?: number): number => onSlices.pixelsOf(label, lesion) * voxelVolumeMl(onSlices.grid);
  const mlIn = (spans: readonly Span[]): number => countVoxels(spansWith(data, spans, [label])) * voxelVolumeMl(grid);
  const [measuredMl, onSlicesMl] = [mlIn(occupiedSpans(data)), drawnMl()];
  const { difference } = compare(onSlicesMl, measuredMl, NOTABLE_SHARE.total);
  const inLesions = lesions
    .map(({ id, spans }, n) => ({ id, ...compare(drawnMl(n), mlIn(spans), NOTABLE_SHARE.lesion) }))
    .sort((a, b) => (b.share || 0) - (a.share || 0))
    .flatMap(({ id, difference }) => (difference ? [{ id, difference }] : []));
  return { measuredMl, onSlicesMl, difference, inLesions: lesions.length > 1 ? inLesions : [] };
}
