import { mapRoles, roleEntries, type ByRole, type Role } from "../roles.ts";
import type { Listing, Series, Study } from "../study.ts";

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

/** Whether each of these series is there, in the same role. */
export const holdsSeries = ({ series }: CaseSubject, seriesIds: ByRole<string>): boolean =>
  roleEntries(seriesIds).every(([role, id]) => series[role]?.series.id === id);

export const fromOtherStudies = (subject: CaseSubject): [Role, ChosenSeries][] =>
  roleEntries(subject.series).filter(([, { study }]) => study.id !== subject.study.id);

/** The listing's series with these ids, each with its study. */
export function findSeries({ studies }: Listing, seriesIds: ByRole<string>): ByRole<{ series: Series; study: Study }> {
  const all = studies.flatMap((study) => study.series.map((series) => ({ study, series })));
  return mapRoles(seriesIds, (id) => all.filter(({ series }) => series.id === id)[0]);
}
