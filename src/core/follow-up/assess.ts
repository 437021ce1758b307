import { listed } from "../text.ts";
import { formatVolume } from "../volumes.ts";
import { clinicalDoubts } from "./clinical.ts";
import { whyIncomparable } from "./comparable.ts";
import { hasEnhancement, isComparable, type Comparison, type Period } from "./compare.ts";
import type { SayDate } from "./dates.ts";
import { suggest, type Suggestion } from "./suggest.ts";
import { isReviewed } from "./timeline.ts";

export interface Assessment extends Suggestion {
  /** All that the suggestion rests on. The reader's word holds only while this stays the same. */
  readonly basis: string;
}

/** What stands in the way of a suggestion, as sentences. */
export function lacksOf(comparison: Comparison, sayDate: SayDate): string[] {
  const { baseline, current, period, matches, unread, areTargetsWhole } = comparison;
  if (!baseline) return ["No baseline has been chosen."];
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
    ...about(
      unread.filter(({ date }) => date > baseline.date),
      (dates) => `The nadir is not known, as the case of ${dates} cannot be read.`,
    ),
    ...(period && !areTargetsWhole
      ? ["The targets must be chosen again among the baseline's measurable lesions."]
      : []),
  ];
}

function remarksOn({ method, current, targets, priors }: Comparison, { points, tracks }: Period): string[] {
  const [before, now] = [points[0], current].map(({ figures }) => formatVolume(figures.volumesMl.enhancing));
  const isJoined = tracks.some(
    ([first]) =>
      first.some((one) => targets.includes(one)) && first.some((one) => one.sizes.volume > 0 && !targets.includes(one)),
  );
  const isSkipping = priors.some((one) => one.date > points[0].date && !isComparable(one, { current, method }));
  const remarks: [boolean, string][] = [
    [isJoined, "A target has merged with another lesion, so both are in the sum at every time point."],
    [isSkipping, "Studies whose sequences cannot be compared play no part in the nadir."],
    [
      method === "whole" && hasEnhancement(current),
      `Enhancing tumour (${now}; at baseline ${before}) is not judged by this method. Judge it yourself.`,
    ],
  ];
  return remarks.flatMap(([holds, remark]) => (holds ? remark : []));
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
  const courses = period?.disease.courses
    .filter(({ states }) => states.some(({ size }) => size > 0))
    .map(
      ({ isTarget, states }) =>
        `${isTarget ? "target" : "other"} ${states.map(({ size }) => size.toFixed(3)).join(" ")}`,
    );
  const dates = (period?.points ?? [baseline, current]).map(({ date }) => date).join(" ");
  const entered = `steroids ${followUp.steroids ?? "?"}, state ${followUp.clinicalState ?? "?"}`;
  return {
    category,
    reasons: [...reasons, ...(period ? remarksOn(comparison, period) : []), ...clinicalDoubts(category, followUp)],
    basis: [category, method, timeline.plan.criterion, dates, ...(courses?.sort() ?? []), entered].join("; "),
  };
}
