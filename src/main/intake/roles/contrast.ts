import type { Pick, ReadCandidate } from "./propose.ts";

interface Verdict {
  readonly candidate: ReadCandidate;
  readonly contrast: boolean;
  readonly doubt?: string;
}

/** Negative if `a` was acquired first, and 0 if the headers do not tell. */
function compareTimes({ evidence: a }: ReadCandidate, { evidence: b }: ReadCandidate): number {
  // A reformat is made, and numbered, long after its source was acquired.
  if ([a, b].some(({ imageType }) => imageType?.startsWith("DERIVED"))) return 0;
  return (a.seconds ?? NaN) - (b.seconds ?? NaN) || (a.seriesNumber ?? NaN) - (b.seriesNumber ?? NaN) || 0;
}

/** Picks the T1 and the contrast T1 from the usable T1s, best first, in the light of all series of the study. */
export function sortOutContrast(t1s: readonly ReadCandidate[], all: readonly ReadCandidate[]): { t1: Pick; t1c: Pick } {
  // Some scanners stamp the agent on every series of the study, those before the injection too.
  const images = all.filter(({ series }) => series.shape);
  const tagsTell =
    images.some((one) => !one.contrastInTags) &&
    !images.some((one) => one.contrastInTags && one.contrastInText === false);
  const stated = (one: ReadCandidate): boolean | undefined =>
    one.contrastInText ?? (tagsTell || !one.contrastInTags ? one.contrastInTags : undefined);
  const injected = all.filter((one) => stated(one) === true);
  const unmarked = t1s.filter((one) => stated(one) === undefined);

  const judge = (candidate: ReadCandidate): Verdict => {
    const contrast = stated(candidate);
    if (contrast !== undefined) return { candidate, contrast };
    if (injected.some((other) => compareTimes(candidate, other) > 0) && !candidate.evidence.followsConvention) {
      return { candidate, contrast: true, doubt: "only its time suggests that contrast had been given" };
    }
    if (injected.some((other) => other.weighting === "t1")) return { candidate, contrast: false };
    const isAlone = t1s.length === 1;
    if (isAlone && candidate.evidence.followsConvention && !candidate.contrastInTags)
      return { candidate, contrast: false };
    const doubt = "nothing in its headers says whether contrast had been given";
    if (isAlone) return { candidate, contrast: candidate.contrastInTags === true || injected.length === 0, doubt };
    const first = t1s.length > unmarked.length ? undefined : unmarked.toReversed().toSorted(compareTimes)[0];
    return { candidate, contrast: candidate !== first, doubt };
  };

  const verdicts = t1s.map(judge);
  const pick = (contrast: boolean): Pick => {
    const fitting = verdicts.filter((verdict) => verdict.contrast === contrast);
    const best = fitting.find((verdict) => !verdict.doubt) ?? fitting.at(0);
    return { best: best?.candidate, doubt: best?.doubt };
  };
  return { t1: pick(false), t1c: pick(true) };
}
