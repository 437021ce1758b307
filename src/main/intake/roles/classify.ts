import type { Evidence } from "./evidence.ts";
import { weightingFromTiming } from "./timing.ts";
import { contrastInText, weightingHintedInText, weightingInText, type Weighting } from "./words.ts";

/** What one series' own headers say, before it is compared with the others of its study. */
export interface Reading {
  readonly weighting?: Weighting;
  /** Why the weighting is only a guess, where it is. */
  readonly doubt?: string;
  /** What the description says about contrast, if anything. */
  readonly contrastInText?: boolean;
  /** What the contrast agent's tags say, if anything. */
  readonly contrastInTags?: boolean;
}

const STATED: Record<string, Weighting> = { T1: "t1", T2: "t2", FLUID_ATTENUATED: "flair" };
const NO_AGENT = /^(no?|none|nil|nein|kein|ohne|non|sans|not?\W.*|without.*|nativ.*|0+([.,]0+)?\s*(ml|cc)?)$/i;
const UNKNOWN_AGENT = /^(|\W+|n\/?a|unknown|anonym.*|removed)$/i;

export function classify(evidence: Evidence): Reading {
  const { description, comment = "", contrastAgent = "" } = evidence;
  return {
    ...findWeighting(evidence),
    contrastInText: contrastInText(description) ?? contrastInText(comment),
    contrastInTags: UNKNOWN_AGENT.test(contrastAgent) ? undefined : !NO_AGENT.test(contrastAgent),
  };
}

function findWeighting(evidence: Evidence): Pick<Reading, "weighting" | "doubt"> {
  const named = weightingInText(evidence.description);
  const timed = weightingFromTiming(evidence);
  if (named === "other") return {};
  if (named && (!timed || timed === named)) return { weighting: named };
  if (timed === "other") {
    // A T1 FLAIR without its TI looks like proton density, but a "T2" with a short echo is not one.
    return named === "t1" || named === "flair"
      ? { weighting: named, doubt: "its timing does not fit its description" }
      : {};
  }
  if (named && timed) {
    // "T2 TIRM" and "T2 SPACE IR" are FLAIRs, and a FLAIR with a short echo and inversion is a T1.
    if (named === "t2" && timed === "flair") return { weighting: timed };
    if (named === "flair" && timed === "t1" && evidence.inversionMs) return { weighting: timed };
    // Some archives blank the inversion time.
    if (named === "flair" && timed === "t2") return { weighting: named };
    return { weighting: timed, doubt: "its timing does not fit its description" };
  }
  const stated = STATED[evidence.statedWeighting ?? ""];
  const hinted = weightingHintedInText(evidence.description);
  // Surveys, coil maps and contrast angiograms have the timing of a fast T1, and names that no list can foresee.
  const isFast = (evidence.repetitionMs ?? Infinity) < 100 && !evidence.inversionMs;
  const isVouchedFor = !isFast || evidence.description === "" || timed === (stated ?? hinted);
  if (timed ? isVouchedFor : stated) return { weighting: timed ?? stated };
  const guess = timed ?? hinted ?? weightingInText(evidence.sequenceName ?? "");
  return guess && guess !== "other" ? { weighting: guess, doubt: "its headers do not state its weighting" } : {};
}
