import { burdenOf, setAgainst, type Disease } from "./burden.ts";
import { weighGrowth } from "./growth.ts";
import { hasShrunk, RANO, type Category } from "./rano.ts";

export interface Suggestion {
  readonly category: Category;
  readonly reasons: readonly string[];
}

function weighResponse(disease: Disease): Suggestion {
  const { sums } = burdenOf(disease);
  const [first, now] = [sums[0], sums[sums.length - 1]];
  if (first === 0) {
    return { category: "stable", reasons: ["No disease was measurable at baseline, so there can be no response."] };
  }
  if (disease.courses.every(({ states }) => states[states.length - 1].size === 0)) {
    return { category: "complete", reasons: ["All that was measured at baseline has gone, and nothing is new."] };
  }
  const { progression, partial, minor } = RANO.percent[disease.criterion];
  const change = setAgainst(disease, "baseline", first, now);
  if (hasShrunk(first, now, partial)) {
    const rest = now === 0 ? ["The targets have gone, but other lesions remain."] : [];
    return { category: "partial", reasons: [`${change}; partial response starts at −${partial}%.`, ...rest] };
  }
  const isMinor = hasShrunk(first, now, minor);
  if (isMinor && disease.isNonEnhancing) {
    return { category: "minor", reasons: [`${change}; minor response starts at −${minor}%.`] };
  }
  const limits = `response starts at −${disease.isNonEnhancing ? minor : partial}% and progression at +${progression}%`;
  const rest = isMinor ? ["Minor response is for non-enhancing disease only."] : [];
  return { category: "stable", reasons: [`${change}; ${limits}.`, ...rest] };
}

/** Progression comes before any response. */
export function suggest(disease: Disease): Suggestion {
  const { grounds, remarks } = weighGrowth(disease);
  const { category, reasons } =
    grounds.length > 0 ? { category: "progression" as const, reasons: grounds } : weighResponse(disease);
  return { category, reasons: [...reasons, ...remarks] };
}
