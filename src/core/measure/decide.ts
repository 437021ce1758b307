import { findLesion } from "./find-lesion.ts";
import type { Diameters } from "./measures.ts";
import type { Measuring } from "./measuring.ts";
import type { SurveyedLesion } from "./survey-area.ts";
import type { Survey } from "./survey.ts";
import type { Location } from "./vocabulary.ts";

/** Without `diameters`, the lesion goes back to the automatic ones. Those dragged under another method are kept. */
export function withDiameters(
  measuring: Measuring,
  survey: Survey,
  lesion: SurveyedLesion,
  diameters?: Diameters,
): Measuring {
  const { method } = survey;
  const { dragged = [] } = measuring;
  const others = dragged.filter((one) => one.method !== method || findLesion(survey, one.lesion) !== lesion);
  if (!diameters) return others.length === dragged.length ? measuring : { ...measuring, dragged: others };
  const [longMm, shortMm] = [diameters.long.ends, diameters.short.ends];
  const own = { lesion: lesion.ref, method, longMm, shortMm, contourSum: lesion.contourSum };
  return { ...measuring, dragged: [...others, own] };
}

export function withLocations(
  measuring: Measuring,
  survey: Survey,
  lesion: SurveyedLesion,
  locations: readonly Location[],
): Measuring {
  const others = (measuring.located ?? []).filter((one) => findLesion(survey, one.lesion) !== lesion);
  return { ...measuring, located: locations.length > 0 ? [...others, { lesion: lesion.ref, locations }] : others };
}
