import type { StudyDetails } from "../core/cases/subject.ts";
import type { Series } from "../core/study.ts";
import * as whole from "../core/text.ts";
import { privacy, standInFor, veil } from "./state/privacy.svelte.ts";

// The wording of core, as the screen may show it: these heed the switch that hides identities.

export { capitalised, counted, dotted, listed, readableValue, seriesShape } from "../core/text.ts";

export const readableDate = (isoDate: string): string => veil(whole.readableDate(isoDate), "Date hidden");

export const patientTitle = (study: StudyDetails): string =>
  privacy.isHiding ? standInFor(study.patient) : whole.patientTitle(study);

export const patientDetails = (study: StudyDetails): string => veil(whole.patientDetails(study), "");

export const studyDetails = (study: StudyDetails): string => veil(whole.studyDetails(study), "Details hidden");

export const seriesTitle = (series: Series): string =>
  veil(whole.seriesTitle(series), series.number === undefined ? "Name hidden" : `Series ${series.number}`);
