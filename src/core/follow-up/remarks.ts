import { METHOD_NAMES } from "../measure/vocabulary.ts";
import { formatVolume, NOT_ASSESSABLE } from "../volumes.ts";
import { sumOf } from "./burden.ts";
import { isResponse } from "./clinical.ts";
import { hasEnhancement, isComparable, type Comparison, type Period } from "./compare.ts";
import { formatChange, hasGrown, RANO, type Category } from "./rano.ts";

/** The diameters of a tumour that hollows out can shrink while it grows. */
function doubtDiameters({ method }: Comparison, { points, disease }: Period, category: Category): string[] {
  const volumes = points.map(({ figures }) => sumOf(figures.lesions.map(({ sizes }) => sizes.volume)));
  const [first, least, now] = [volumes[0], Math.min(...volumes.slice(0, -1)), volumes[volumes.length - 1]];
  if (disease.criterion === "volume" || category === "progression") return [];
  const say = (from: number, name: string): string[] => [
    `By volume, the ${METHOD_NAMES[method]} has grown: ${formatVolume(now)} against ${formatVolume(from)} at ${name}.`,
  ];
  if (isResponse(category) && now > first) return say(first, "baseline");
  return hasGrown(least, now, RANO.percent.volume.progression) ? say(least, "its least") : [];
}

/** What a reader should know of a suggestion besides its figures. */
export function remarksOn(comparison: Comparison, period: Period, category: Category): string[] {
  const { points, tracks } = period;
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
  return [
    ...doubtDiameters(comparison, period, category),
    ...remarks.flatMap(([holds, remark]) => (holds ? remark : [])),
  ];
}
