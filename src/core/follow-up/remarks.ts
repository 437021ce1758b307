import { formatVolume, NOT_ASSESSABLE } from "../volumes.ts";
import { hasEnhancement, isComparable, type Comparison, type Period } from "./compare.ts";
import { formatChange, hasGrown, RANO, type Category } from "./rano.ts";

/** What a reader should know of a suggestion besides its figures. */
export function remarksOn(comparison: Comparison, { points, tracks }: Period, category: Category): string[] {
  const { method, current, targets, priors, timeline } = comparison;
  const [baseline] = points;
  const [before, now] = [baseline, current].map(({ figures }) => formatVolume(figures.volumesMl.enhancing));
  const isJoined = tracks.some(
    ([first]) => first.some((one) => targets.includes(one)) && first.some((one) => !targets.includes(one)),
  );
  const [whole, ...earlier] = points.toReversed().map(({ figures }) => Number(figures.volumesMl.whole));
  const least = Math.min(...earlier.filter((volumeMl) => volumeMl > 0));
  const remarks: [boolean, string][] = [
    [isJoined, "A target has merged with another lesion, so both are in the sum at every time point."],
    [
      priors.some((prior) => prior.date > baseline.date && !isComparable(prior, comparison)),
      "Studies whose sequences cannot be compared play no part in the nadir.",
    ],
    [
      method === "whole" && hasEnhancement(current),
      `Enhancing tumour (${now}; at baseline ${before}) is not judged apart by this method.`,
    ],
    [
      current.figures.volumesMl.enhancing === NOT_ASSESSABLE,
      "This study has no contrast T1, so new enhancement cannot be ruled out.",
    ],
    [
      method !== "whole" && category !== "progression" && hasGrown(least, whole, RANO.percent.volume.progression),
      `The whole tumour has grown (${formatChange(least, whole)} by volume), which this method does not judge.`,
    ],
    [
      timeline.plan.surgeries.some((date) => date >= baseline.date && date <= current.date),
      "There has been surgery since the baseline, and what was resected counts as shrinking.",
    ],
    [
      category === "progression" && timeline.plan.radiotherapies.length === 0,
      "No radiotherapy has been entered, so pseudoprogression has not been considered.",
    ],
  ];
  return remarks.flatMap(([holds, remark]) => (holds ? remark : []));
}
