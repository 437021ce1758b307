const DAY_MS = 86_400_000;

/** Counts whole days. Dates are YYYY-MM-DD, which are read as UTC, so no clock change comes between two. */
export const dayOf = (date: string): number => Date.parse(date) / DAY_MS;

export const daysBetween = (earlier: string, later: string): number => dayOf(later) - dayOf(earlier);

/** Puts a date into a sentence. */
export type SayDate = (date: string) => string;
