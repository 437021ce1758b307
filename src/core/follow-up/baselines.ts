import type { Baseline } from "./follow-up.ts";
import type { Timeline, Visit } from "./timeline.ts";

/** Oldest first, with the dates that their cases have now. */
const baselinesOf = ({ plan, visits }: Timeline): Baseline[] =>
  plan.baselines
    .map((one) => ({ ...one, date: visits.find(({ filed }) => filed.id === one.caseId)?.date ?? one.date }))
    .sort((a, b) => a.date.localeCompare(b.date));

/**
 * It may name a case that has gone or no longer counts, as an older baseline must not silently take that one's place. A
 * study that has been given a category and then begins a new treatment is still judged by the baseline before.
 */
export function baselineChoice(timeline: Timeline): Baseline | undefined {
  const { filed, date: today } = timeline.open;
  const reached = baselinesOf(timeline).filter(({ date }) => date <= today);
  const earlier = reached.findLast(({ caseId }) => caseId !== filed.id);
  return (filed.followUp.response && earlier) ?? reached.at(-1);
}

/** A baseline holds until the next, so those from its day up to the open study give way to it. */
export function baselinesWith(timeline: Timeline, { filed, date }: Visit): Baseline[] {
  const kept = baselinesOf(timeline).filter((one) => one.date < date || one.date > timeline.open.date);
  return [...kept, { caseId: filed.id, date }];
}
