import type { Evidence } from "./evidence.ts";
import type { Weighting } from "./words.ts";

/** The weighting that a brain scan's TR, TE and TI give at 1.5 or 3 T, where they leave no doubt. */
export function weightingFromTiming(evidence: Evidence): Weighting | "other" | undefined {
  const { repetitionMs: tr, echoMs: te, inversionMs: ti, flipDegrees, scanningSequence = "" } = evidence;
  if (!tr || !te) return undefined;
  const isGradientEcho = /GR/.test(scanningSequence) && !/SE/.test(scanningSequence);
  if (/EP/.test(scanningSequence) && !ti) return "other";
  if (te >= 60) {
    if (ti && ti >= 1400 && tr >= 3500) return "flair";
    if (ti && ti >= 100 && ti < 400) return "other";
    if (ti && ti >= 400) return undefined;
    // Without an inversion time on record, a very long TR may as well be a FLAIR's.
    if (ti === undefined && (/IR/.test(scanningSequence) || tr >= 8000)) return undefined;
    return tr >= 1500 ? "t2" : undefined;
  }
  if (ti && ti >= 300 && ti < 1400 && te <= 30) return "t1";
  if (isGradientEcho || te < 6) {
    if (te >= 13) return "other";
    // Time-of-flight angiograms share these repetition times with the older T1s, and balanced scans these flip angles.
    return tr < 100 && (tr >= 14 || (flipDegrees ?? 0) > 40) ? undefined : "t1";
  }
  if (tr <= 1000 && te <= 35) return "t1";
  return tr >= 1800 && te <= 45 && !ti && !/IR/.test(scanningSequence) ? "other" : undefined;
}
