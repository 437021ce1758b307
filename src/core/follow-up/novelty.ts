import { canMeasure } from "./comparable.ts";
import { isComparable, type Comparison } from "./compare.ts";
import { isDisease, type FollowedLesion } from "./figures.ts";
import { formerSelves } from "./tracks.ts";

/** Whether a lesion of the current study was not in the study before, and if so whether an earlier one had it. */
export function noveltyOf(lesion: FollowedLesion, comparison: Comparison): "new" | "recurred" | undefined {
  const { priors, matches, method } = comparison;
  const last = priors.findLast(({ figures }) => canMeasure(figures, method));
  const match = matches.get(lesion);
  if (!last || !match) return undefined;
  if (match.earlier.length === 0) return "new";
  const wasThere = formerSelves(lesion, last, matches).some((one) => isDisease(one) || !isDisease(lesion));
  return wasThere ? undefined : "recurred";
}

/** Undefined until every lesion has been matched. */
export function newLesionsOf(comparison: Comparison): string[] | undefined {
  const { current, priors, matches } = comparison;
  const { lesions } = current.figures;
  const isMatched = priors.some((prior) => isComparable(prior, comparison)) && lesions.every((one) => matches.has(one));
  if (!isMatched) return undefined;
  return lesions.flatMap((lesion) => {
    const novelty = noveltyOf(lesion, comparison);
    if (!novelty) return [];
    const notes = [...(novelty === "new" ? [] : [novelty]), ...(lesion.isMeasurable ? [] : ["not measurable"])];
    return notes.length > 0 ? `${lesion.name} (${notes.join(", ")})` : lesion.name;
  });
}
