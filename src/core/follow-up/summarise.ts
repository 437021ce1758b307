import { METHOD_NAMES, type Method } from "../measure/vocabulary.ts";
import { counted } from "../text.ts";
import { assess, lacksOf, type Assessment } from "./assess.ts";
import { cautionsOf } from "./cautions.ts";
import { changesOf, nadirOf } from "./changes.ts";
import { describeClinical, hasBegun, whyConfirm } from "./clinical.ts";
import type { Comparison } from "./compare.ts";
import type { SayDate } from "./dates.ts";
import { newLesionsOf } from "./novelty.ts";
import { CATEGORY_NAMES } from "./rano.ts";
import type { FollowUpSummary, ResponseSummary } from "./summary.ts";
import { isReviewed } from "./timeline.ts";

function describeMethod({ method, timeline, period, targets }: Comparison): string {
  const what = timeline.plan.criterion === "products" ? "products of diameters" : "volume";
  const which = period ? `, with ${counted(targets.length, "target lesion")}` : "";
  return `RANO 2.0 by ${what} of the ${METHOD_NAMES[method]}${which}.`;
}

function responseOf({ current, timeline }: Comparison, { category, reasons, basis }: Assessment): ResponseSummary {
  const { response } = current.filed.followUp;
  const chosen = response?.basis === basis ? response.category : undefined;
  const standings = {
    suggested: "Suggested, not confirmed by the reader",
    confirmed: "Confirmed by the reader",
    changed: `Chosen by the reader; the figures suggest ${CATEGORY_NAMES[category].toLowerCase()}`,
  };
  return {
    category: CATEGORY_NAMES[chosen ?? category],
    standing: standings[!chosen ? "suggested" : chosen === category ? "confirmed" : "changed"],
    isConfirmed: chosen !== undefined,
    needsConfirmation: whyConfirm(chosen ?? category, current.date, timeline.plan.radiotherapies),
    reasons,
  };
}

/** What to tell a reader whose category no longer stands. */
function lapseOf({ current }: Comparison, assessment: Assessment | undefined): string | undefined {
  const { response } = current.filed.followUp;
  if (!response || response.basis === assessment?.basis) return undefined;
  const name = CATEGORY_NAMES[response.category].toLowerCase();
  return `The reader's earlier category, ${name}, has lapsed, as what it rested on has changed.`;
}

/** `ownMethod` is that of the case's own measurements. */
export function summarise(comparison: Comparison, ownMethod: Method, sayDate: SayDate): FollowUpSummary {
  const { current, priors, baseline, timeline } = comparison;
  const assessment = assess(comparison);
  const lapse = lapseOf(comparison, assessment);
  const nadir = nadirOf(comparison);
  const { surgeries, radiotherapies } = timeline.plan;
  return {
    points: [...priors, current].map((point) => ({
      date: point.date,
      volumesMl: point.figures.volumesMl,
      isReviewed: isReviewed(point.filed),
      isBaseline: point === baseline,
      isNadir: point === nadir,
    })),
    treatments: {
      surgeries: surgeries.filter((date) => date <= current.date),
      radiotherapies: radiotherapies.filter((course) => hasBegun(course, current.date)),
    },
    method: describeMethod(comparison),
    changes: changesOf(comparison),
    newLesions: newLesionsOf(comparison),
    response: assessment && responseOf(comparison, assessment),
    lacks: lacksOf(comparison, sayDate),
    clinical: describeClinical(current.filed.followUp),
    cautions: [...(lapse ? [lapse] : []), ...cautionsOf(comparison, ownMethod, sayDate)],
  };
}
