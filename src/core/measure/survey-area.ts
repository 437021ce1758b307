import type { CurrentLesion, CurrentSegmentation } from "../editing/current.ts";
import { boxAround, pieceCentre, piecesOf, type Piece } from "../editing/pieces.ts";
import { spansWith, labelsIn, type Span } from "../editing/spans.ts";
import { mapPoint } from "../geometry/affine.ts";
import { boxSize } from "../geometry/box.ts";
import { voxelVolumeMl } from "../geometry/grid.ts";
import { REGION_LABELS } from "../labels.ts";
import { measureVolumes, roundMl } from "../volumes.ts";
import { showsOnEnoughSlices, type Stack } from "./acquired-slices.ts";
import { longestDiameters } from "./diameters.ts";
import type { MeasuredLesion, Midline } from "./measures.ts";
import { sheetsOf, type Sheet } from "./sheets.ts";
import { sideOf } from "./side.ts";
import { territoriesOf } from "./territories.ts";
import { MEASURABLE, type Method } from "./vocabulary.ts";
import type { Work } from "./work.ts";

type Decided = "locations" | "isMeasurable" | "whyNotMeasurable" | "hasLapsedDiameters";

export interface SurveyedLesion extends Omit<MeasuredLesion, Decided> {
  readonly sheets: readonly Sheet[];
  readonly contourSum: number;
  readonly isOnEnoughSlices: boolean;
}

interface Setting extends Pick<CurrentSegmentation, "labels" | "roles"> {
  readonly method: Method;
  readonly midline: Midline;
  readonly stack: Stack;
}

/** A smaller speck of core, under about 4.5 mm across, counts with the nearest lesion of its area. */
const LEAST_CORE_ML = 0.05;

/** a to z, then aa, ab, and so on. */
const letters = (n: number): string =>
  (n < 26 ? "" : letters(Math.floor(n / 26) - 1)) + String.fromCharCode(97 + (n % 26));

type Sized = Pick<SurveyedLesion, "measuredMl" | "sheets" | "contourSum" | "diameters" | "isOnEnoughSlices">;

function* sizeUp({ labels, method, stack }: Setting, spans: readonly Span[]): Work<Sized> {
  const sheets = yield* sheetsOf(labels, spans, method);
  const longest = yield* longestDiameters(sheets, false);
  const isLong = longest !== undefined && longest.long.lengthMm >= MEASURABLE.leastMm;
  const isOnEnoughSlices = isLong && (yield* showsOnEnoughSlices(sheets, stack));
  // A long thin strand must not hide a part of the lesion that can be measured.
  const isStrand = isOnEnoughSlices && longest.short.lengthMm < MEASURABLE.leastMm;
  return {
    sheets,
    isOnEnoughSlices,
    diameters: (isStrand ? yield* longestDiameters(sheets, true) : undefined) ?? longest,
    measuredMl: roundMl(sheets.reduce((sum, { voxels }) => sum + voxels, 0) * voxelVolumeMl(labels.grid)),
    contourSum: sheets.reduce((sum, { contourSum }) => sum + contourSum, 0),
  };
}

/** The lesions in one island of whole tumour. */
export function* surveyArea(setting: Setting, area: CurrentLesion, island: Piece): Work<SurveyedLesion[]> {
  const { labels, roles, method, midline } = setting;
  const { grid } = labels;
  const coreSpans = spansWith(labels.data, island.spans, REGION_LABELS.core);
  yield;
  const cores = (method === "whole" ? [] : piecesOf(coreSpans, grid.size)).filter(
    ({ voxels }) => voxels * voxelVolumeMl(grid) >= LEAST_CORE_ML,
  );
  const isShared = cores.length > 1;
  const placeOf = (spans: readonly Span[]) => ({
    ...sideOf(spans, grid, midline),
    sizeMm: boxSize(boxAround(spans, grid.size)),
  });
  const whole = placeOf(island.spans);
  const lesions: SurveyedLesion[] = [];
  for (const [n, spans] of (isShared ? yield* territoriesOf(island, cores, grid.size) : [island.spans]).entries()) {
    yield;
    const body = cores.at(n) ?? island;
    const id = `${area.id}${isShared ? letters(n) : ""}`;
    const centre = mapPoint(grid.voxelToPatient, pieceCentre(body, grid.size));
    const { side, crosses, sizeMm } = body === island ? whole : placeOf(body.spans);
    lesions.push({
      id,
      name: `Lesion ${id}`,
      ref: isShared ? { atMm: centre } : { atMm: centre, areaId: area.id },
      areaId: area.id,
      status: area.status,
      centre,
      spans,
      volumesMl: measureVolumes({ grid, data: labelsIn(labels.data, spans) }, roles),
      side,
      crossesMidline: whole.crosses,
      coreCrossesMidline: body === island ? sideOf(coreSpans, grid, midline).crosses : crosses,
      sizeMm,
      area: { side: whole.side, sizeMm: whole.sizeMm },
      sizeOf: body === island ? "whole" : "core",
      ...(yield* sizeUp(setting, spans)),
    });
  }
  return lesions;
}
