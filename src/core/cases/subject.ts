import type { ByRole } from "../roles.ts";
import type { Series, Study } from "../study.ts";

export type StudyDetails = Omit<Study, "series" | "proposal">;

export interface ChosenSeries {
  readonly series: Series;
  /** It may be another study of the same patient. */
  readonly study: StudyDetails;
}

/** Whose images a case holds. */
export interface CaseSubject {
  readonly study: StudyDetails;
  readonly series: ByRole<ChosenSeries>;
}
