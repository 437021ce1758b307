import type { Pick, ReadCandidate } from "./propose.ts";
import { normalise } from "./words.ts";

interface Verdict {
  readonly contrast: boolean;
  readonly doubt?: string;
}

/** What the rest of a study says about a T1 that says nothing of contrast itself. */
interface Context {
  readonly t1s: readonly ReadCandidate[];
  /** Series of any kind that are known to follow the injection. */
  readonly injected: readonly ReadCandidate[];
  readonly hasKnownNative: boolean;
}

const UNSTATED = "nothing in its headers says whether contrast had been given";

const isDerived = ({ evidence }: ReadCandidate): boolean => evidence.imageType?.startsWith("DERIVED") === true;

/** Negative if `a` came first, and 0 if the headers do not tell. A reformat is made long after its source. */
const compareBy = (key: "seconds" | "seriesNumber", a: ReadCandidate, b: ReadCandidate): number =>
  isDerived(a) !== isDerived(b) ? 0 : (a.evidence[key] ?? NaN) - (b.evidence[key] ?? NaN) || 0;

const compareOrder = (a: ReadCandidate, b: ReadCandidate): number =>
  compareBy("seconds", a, b) || compareBy("seriesNumber", a, b);

/** Picks the T1 and the contrast T1 from the usable T1s, best first, in the light of all series of the study. */
export function sortOutContrast(t1s: readonly ReadCandidate[], all: readonly ReadCandidate[]): { t1: Pick; t1c: Pick } {
  // Some scanners stamp the agent on every series of the study, those before the injection too.
  const scans = all.filter(({ series }) => !series.unusable);
  const tagsTell =
    scans.some((one) => !one.contrastInTags) &&
    !scans.some((one) => one.contrastInTags && one.contrastInText === false);
  const stated = (one: ReadCandidate): boolean | undefined =>
    one.contrastInText ?? (tagsTell || !one.contrastInTags ? one.contrastInTags : undefined);
  const context = {
    t1s,
    injected: all.filter((one) => stated(one) === true),
    hasKnownNative: t1s.some((one) => stated(one) === false),
  };
  const isTagSelective = scans.some((one) => !one.contrastInTags && !isDerived(one));
  const verdicts = t1s.map((best) => {
    const contrast = stated(best);
    if (contrast === undefined) return { best, isStated: false, ...infer(best, context) };
    const isBelied = !contrast && best.contrastInTags && isTagSelective;
    return { best, isStated: true, contrast, doubt: isBelied ? "its headers name a contrast agent" : undefined };
  });
  const pick = (contrast: boolean): Pick => {
    const fitting = verdicts.filter((verdict) => verdict.contrast === contrast);
    const sure = fitting.filter(({ best, doubt }) => !doubt && !best.doubt);
    const field = sure.length > 0 ? sure : fitting;
    return field.find(({ isStated }) => isStated) ?? field.at(0) ?? {};
  };
  return { t1: pick(false), t1c: pick(true) };
}

/** Whether `later` is the same scan again, as "t1_mprage_KM" is of "t1_mprage". */
function isRepeatOf(t1: ReadCandidate, later: ReadCandidate): boolean {
  const [words, laterWords] = [t1, later].map(({ evidence }) =>
    normalise(evidence.description).match(/\d*\p{L}[\p{L}\d]*/gu),
  );
  return compareOrder(t1, later) < 0 && words?.every((word) => laterWords?.includes(word)) === true;
}

function infer(t1: ReadCandidate, { t1s, injected, hasKnownNative }: Context): Verdict {
  const { followsConvention } = t1.evidence;
  const contrastT1s = injected.filter(({ weighting }) => weighting === "t1");
  const lacksTheirTag = !t1.contrastInTags && contrastT1s.some((other) => other.contrastInTags);
  if (!followsConvention && injected.some((other) => compareBy("seconds", t1, other) > 0)) {
    return lacksTheirTag
      ? { contrast: false, doubt: "it was acquired after a series with contrast" }
      : { contrast: true, doubt: "only its time suggests that contrast had been given" };
  }
  if (contrastT1s.length > 0) {
    // The first scan after the injection often goes unmarked, so coming before a marked one is not enough.
    const isFirst =
      (!isDerived(t1) || t1s.every(isDerived)) && t1s.every((other) => other.doubt ?? compareOrder(t1, other) <= 0);
    const isSure = followsConvention || lacksTheirTag || isFirst || contrastT1s.some((other) => isRepeatOf(t1, other));
    return { contrast: false, doubt: isSure ? undefined : UNSTATED };
  }
  if (t1s.length === 1) {
    if (followsConvention && !t1.contrastInTags) return { contrast: false };
    return { contrast: !injected.some((other) => compareOrder(t1, other) < 0), doubt: UNSTATED };
  }
  return { contrast: hasKnownNative || t1 !== t1s.toReversed().sort(compareOrder)[0], doubt: UNSTATED };
}
