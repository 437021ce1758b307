import type { Method } from "../measure/index.ts";
import { baselineChoice } from "./baselines.ts";
import type { Disease } from "./burden.ts";
import { canMeasure, whyIncomparable } from "./comparable.ts";
import type { Figures, FollowedLesion, TimePoint } from "./figures.ts";
import { matchLesions, type Matches } from "./match.ts";
import { courseOf, targetsOf } from "./targets.ts";
import type { Timeline, Visit } from "./timeline.ts";
import { tracksOf, type Track } from "./tracks.ts";

/** A case's figures, or why they could not be read. */
export type Reading = Figures | string;

/** The time from the baseline to the current study. */
export interface Period {
  /** The baseline, the studies since that can be compared, and the current one. */
  readonly points: readonly TimePoint[];
  readonly tracks: readonly Track[];
  readonly disease: Disease;
}

/** A timeline with its figures, all by one method. */
export interface Comparison {
  readonly timeline: Timeline;
  readonly method: Method;
  readonly current: TimePoint;
  /** Oldest first. */
  readonly priors: readonly TimePoint[];
  readonly unread: readonly (Visit & { readonly problem: string })[];
  readonly matches: Matches;
  /** The last that was chosen on or before the current study. */
  readonly baseline?: TimePoint;
  readonly targets: readonly FollowedLesion[];
  readonly areTargetsWhole: boolean;
  /** Absent without an earlier baseline that can be compared. */
  readonly period?: Period;
}

export const isComparable = (point: TimePoint, { current, method }: Pick<Comparison, "current" | "method">): boolean =>
  whyIncomparable(point.figures, current.figures, method, "") === undefined;

export function compare(
  timeline: Timeline,
  method: Method,
  own: Figures,
  readingOf: (prior: Visit) => Reading,
): Comparison {
  const current = { ...timeline.open, figures: own };
  const readings = timeline.priors.map((visit) => ({ visit, reading: readingOf(visit) }));
  const priors = readings.flatMap(({ visit, reading }) =>
    typeof reading === "string" ? [] : { ...visit, figures: reading },
  );
  const unread = readings.flatMap(({ visit, reading }) =>
    typeof reading === "string" ? { ...visit, problem: reading } : [],
  );
  const all = [...priors, current];
  const matched = all.filter(({ figures }) => canMeasure(figures, method));
  const matches = matchLesions(matched);
  const base = { timeline, method, current, priors, unread, matches };

  const choice = baselineChoice(timeline);
  const baseline = all.find(({ filed }) => filed.id === choice?.caseId);
  if (!choice || !baseline) return { ...base, targets: [], areTargetsWhole: true };
  const { targets, areWhole } = targetsOf(baseline.figures, choice);
  const chosen = { ...base, baseline, targets, areTargetsWhole: areWhole };
  if (baseline === current || !isComparable(baseline, base)) return chosen;

  const since = matched.filter(({ date }) => date >= baseline.date);
  const points = since.filter((point) => isComparable(point, base));
  const tracks = tracksOf(since, matches).map((track) => track.filter((_, n) => points.includes(since[n])));
  const { criterion } = timeline.plan;
  const disease = {
    courses: tracks.map((track) => courseOf(track, targets, criterion)),
    timePoints: points.length,
    criterion,
    isNonEnhancing: method === "whole" && ![baseline, current].some(hasEnhancement),
  };
  return { ...chosen, period: { points, tracks, disease } };
}

export const hasEnhancement = ({ figures }: TimePoint): boolean => Number(figures.volumesMl.enhancing) > 0;
