import type { Alignment } from "../alignment.ts";
import { IDENTITY } from "../geometry/affine.ts";
import { movedGrid } from "../geometry/grid.ts";
import type { Volume } from "../image/volume.ts";
import { fluidRole, ROLE_NAMES, type ByRole } from "../roles.ts";
import { diametersOf } from "./diameters.ts";
import { findLesion } from "./find-lesion.ts";
import { formatLapse } from "./format.ts";
import type { CaseMeasures, Diameters, MeasuredLesion } from "./measures.ts";
import type { LesionRef, Measuring } from "./measuring.ts";
import { methodOf } from "./methods.ts";
import { shiftOf } from "./midline-shift.ts";
import type { SurveyedLesion } from "./survey-area.ts";
import { surveyCase, type Survey, type SurveyInput } from "./survey.ts";
import { LOCATIONS, MEASURABLE, type Method } from "./vocabulary.ts";
import { finish } from "./work.ts";

/** As much of a whole case as measuring needs. */
export interface Measurable {
  readonly current: SurveyInput["current"];
  readonly alignment: Pick<Alignment, "brain" | "reference" | "toReference">;
  readonly images: ByRole<Pick<Volume, "grid">>;
  readonly decisions: { readonly measuring?: Measuring };
}

function whyNotMeasurable(method: Method, isOnEnoughSlices: boolean, diameters?: Diameters): string | undefined {
  if (!diameters) return method === "whole" ? "no tumour" : "no enhancing tumour";
  if (diameters.short.lengthMm < MEASURABLE.leastMm) return `a diameter under ${MEASURABLE.leastMm} mm`;
  return isOnEnoughSlices ? undefined : `${MEASURABLE.leastMm} mm on fewer than two acquired slices`;
}

/** Gives a function from a lesion to the decisions that now mean it. */
function sortOut<T extends { lesion: LesionRef }>(survey: Survey, all: readonly T[]): (lesion: SurveyedLesion) => T[] {
  const found = all.map(({ lesion }) => findLesion(survey, lesion));
  return (lesion) => all.filter((_, n) => found[n] === lesion);
}

function decideLesions(survey: Survey, { located = [], dragged = [] }: Measuring): MeasuredLesion[] {
  const locatedOf = sortOut(survey, located);
  const draggedOf = sortOut(
    survey,
    dragged.filter(({ method }) => method === survey.method),
  );
  return survey.lesions.map((lesion) => {
    // eslint-disable-next-line @typescript-eslint/no-unused-vars -- The sheets stay out of the measures.
    const { sheets, contourSum, isOnEnoughSlices, ...measures } = lesion;
    const standing = draggedOf(lesion).find((one) => one.contourSum === contourSum);
    const diameters = standing ? diametersOf([standing.longMm, standing.shortMm], true) : measures.diameters;
    const why = whyNotMeasurable(survey.method, isOnEnoughSlices, diameters);
    const picked = locatedOf(lesion).flatMap(({ locations }) => locations);
    return {
      ...measures,
      diameters,
      locations: LOCATIONS.filter((location) => picked.includes(location)),
      isMeasurable: why === undefined,
      whyNotMeasurable: why,
      hasLapsedDiameters: !standing && draggedOf(lesion).length > 0,
    };
  });
}

function overallSide(lesions: readonly MeasuredLesion[]): CaseMeasures["side"] {
  const sides = new Set(lesions.flatMap(({ side, area }) => [side, area.side]));
  if (sides.has("left") && sides.has("right")) return "bilateral";
  return (["left", "right", "midline"] as const).find((side) => sides.has(side));
}

/** Adds the reader's decisions. It is quick enough to follow a drag. */
export function measuresOf(survey: Survey, measuring: Measuring = {}): CaseMeasures {
  const lesions = decideLesions(survey, measuring);
  const products = lesions.map(({ isMeasurable, diameters }) => (isMeasurable && diameters ? diameters.productMm2 : 0));
  return {
    ...survey,
    lesions,
    side: overallSide(lesions),
    crossesMidline: lesions.some(({ crossesMidline }) => crossesMidline),
    sumOfProductsMm2: products.reduce((sum, product) => sum + product, 0),
    midlineShift: measuring.midlineShift && shiftOf(measuring.midlineShift),
    rulers: measuring.rulers ?? [],
    cautions: lesions.filter(({ hasLapsedDiameters }) => hasLapsedDiameters).map(formatLapse),
  };
}

export function surveyInput({ current, alignment, images, decisions }: Measurable, wanted?: Method): SurveyInput {
  const method = methodOf(wanted ?? decisions.measuring?.method, current.roles);
  const role = (method === "whole" && fluidRole(current.roles)) || alignment.reference;
  const grid = images[role]?.grid;
  if (!grid) throw new Error(`A case cannot be measured without the grid of its ${ROLE_NAMES[role]}.`);
  const acquired = movedGrid(grid, alignment.toReference[role] ?? IDENTITY);
  return { current, acquired, brain: alignment.brain, method };
}

/** By the case's own method, unless another is given. */
export const measureWholeCase = (whole: Measurable, method?: Method): CaseMeasures =>
  measuresOf(finish(surveyCase(surveyInput(whole, method))), whole.decisions.measuring);
