import { tumourIslands, type CurrentSegmentation } from "../editing/current.ts";
import { countVoxels, occupiedSpans, spansWith } from "../editing/spans.ts";
import { voxelVolumeMl, type Grid } from "../geometry/grid.ts";
import type { Mask } from "../image/volume.ts";
import { LABEL } from "../labels.ts";
import { roundMl } from "../volumes.ts";
import { stackOf } from "./acquired-slices.ts";
import { lesionAt } from "./find-lesion.ts";
import type { CaseMeasures, Midline } from "./measures.ts";
import { fitMidline } from "./midline.ts";
import { surveyArea, type SurveyedLesion } from "./survey-area.ts";
import type { Method } from "./vocabulary.ts";
import type { Work } from "./work.ts";

export interface SurveyInput {
  readonly current: Pick<CurrentSegmentation, "labels" | "lesions" | "roles" | "volumesMl">;
  readonly brain: Mask;
  /** The grid of the series that shows the measured tissue, as acquired, and where its registration has put it. */
  readonly acquired: Grid;
  readonly method: Method;
}

/** All that follows from the labels alone. It is the costly part of measuring. */
export interface Survey extends Pick<
  CaseMeasures,
  "grid" | "volumesMl" | "cavityMl" | "method" | "midline" | "sliceSpacingMm"
> {
  readonly lesions: readonly SurveyedLesion[];
}

/** By brain mask, which no edit changes. */
const midlines = new WeakMap<Uint8Array, Midline>();

export function* surveyCase({ current, brain, acquired, method }: SurveyInput): Work<Survey> {
  const { labels, roles, volumesMl } = current;
  const { grid } = labels;
  const midline = midlines.get(brain.data) ?? (yield* fitMidline(brain));
  midlines.set(brain.data, midline);
  const setting = { labels, roles, method, midline, stack: stackOf(acquired) };
  const occupied = occupiedSpans(labels.data);
  const cavityMl = roundMl(countVoxels(spansWith(labels.data, occupied, [LABEL.cavity])) * voxelVolumeMl(grid));
  yield;
  const islands = { grid, lesions: tumourIslands(labels, occupied) };
  const lesions: SurveyedLesion[] = [];
  for (const area of current.lesions.toSorted((a, b) => a.id - b.id)) {
    yield;
    const island = lesionAt(islands, area.centre);
    if (!island) throw new Error("A lesion does not fit the labels that are being measured.");
    lesions.push(...(yield* surveyArea(setting, area, island)));
  }
  return { grid, volumesMl, cavityMl, method, midline, lesions, sliceSpacingMm: setting.stack.stepMm };
}
