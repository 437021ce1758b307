import { REGIONS } from "../labels.ts";
import { listed } from "../text.ts";
import { baselineChoice } from "./baselines.ts";
import { clinicalDoubts } from "./clinical.ts";
import { whyIncomparable } from "./comparable.ts";
import type { Comparison } from "./compare.ts";
import type { SayDate } from "./dates.ts";
import { remarksOn } from "./remarks.ts";
import { suggest, type Suggestion } from "./suggest.ts";
import { isReviewed } from "./timeline.ts";

export interface Assessment extends Suggestion {
  /** All that the suggestion rests on. The reader's word holds only while this stays the same. */
  readonly basis: string;
}

/** What stands in the way of a suggestion, as sentences. */
export function lacksOf(comparison: Comparison, sayDate: SayDate): string[] {
  const { baseline, current, period, matches, unread, areTargetsWhole, timeline } = comparison;
  // It may be the baseline, the nadir, or the only one to show a lesion.
  const lost = unread.filter(({ date }) => date > (baseline?.date ?? ""));
  if (lost.length > 0) return lost.map(({ date }) => `The case of ${sayDate(date)} cannot be read.`);
  const choice = baselineChoice(timeline);
  if (!choice) return ["No baseline has been chosen."];
  if (!baseline) return [`The baseline's case of ${sayDate(choice.date)} has gone or no longer counts. Choose again.`];
  if (baseline === current) return ["This study is the baseline."];
  const points = period?.points ?? [baseline, current];
  const unreviewed = points.filter(({ filed }) => !isReviewed(filed));
  const unmatched = period?.points.slice(1).filter(({ figures }) => figures.lesions.some((one) => !matches.has(one)));
  const about = (visits: readonly { date: string }[] | undefined, say: (dates: string) => string): string[] =>
    visits?.length
      ? [say(listed(visits.map(({ date }) => (date === current.date ? "this study" : sayDate(date)))))]
      : [];
  return [
    ...about(unreviewed, (dates) => `The contours of ${dates} have not been reviewed.`),
    ...about(unmatched, (dates) => `The lesions of ${dates} have not been matched with earlier ones.`),
    ...(period && !areTargetsWhole
      ? ["The targets must be chosen again among the baseline's measurable lesions."]
      : []),
  ];
}

/** Nothing while anything is lacking. */
export function assess(comparison: Comparison): Assessment | undefined {
  const { baseline, current, period, method, timeline } = comparison;
  if (!baseline || lacksOf(comparison, String).length > 0) return undefined;
  const why = whyIncomparable(baseline.figures, current.figures, method, "The baseline") ?? "";
  const { category, reasons } = period
    ? suggest(period.disease)
    : { category: "notEvaluable" as const, reasons: [why] };
  const { followUp } = current.filed;
  const courses = period?.disease.courses.map(
    ({ isTarget, states }) => `${isTarget ? "target" : "other"} ${states.map(({ size }) => size.toFixed(3)).join(" ")}`,
  );
  // A reader who overrules the suggestion may go by what the method does not measure.
  const studies = (period?.points ?? [baseline, current]).map(({ date, figures: { volumesMl } }) =>
    [date, ...REGIONS.map((region) => volumesMl[region])].join(" "),
  );
  const entered = `steroids ${followUp.steroids ?? "?"}, state ${followUp.clinicalState ?? "?"}`;
  return {
    category,
    reasons: [
      ...reasons,
      ...(period ? remarksOn(comparison, period, category) : []),
      ...clinicalDoubts(category, followUp),
    ],
    basis: [category, method, timeline.plan.criterion, ...studies, ...(courses?.sort() ?? []), entered].join("; "),
  };
}
