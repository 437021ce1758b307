import { listed } from "../text.ts";
import { burdenOf, setAgainst, sumOf, type Course, type Disease } from "./burden.ts";
import { formatChange, hasGrown, RANO } from "./rano.ts";

const NO_GROUND = "which is no ground for progression";

interface Growth {
  /** `other` is a measurable lesion that is not a target, which counts only with the targets' sum. */
  readonly kind: "progression" | "other" | "none";
  readonly text: string;
}

/** A lesion against its own smallest size. A target that is measurable, or was at the nadir, is left to the sum. */
function growthOf({ name, isTarget, states }: Course, nadir: number, percent: number): Growth | undefined {
  const now = states[states.length - 1];
  const least = Math.min(...states.slice(0, -1).map(({ size }) => size));
  if (!hasGrown(least, now.size, percent)) return undefined;
  const change = formatChange(least, now.size);
  const what = states[0].size === 0 ? "is new since the baseline" : least === 0 ? "is back" : `has grown (${change})`;
  if (!now.isMeasurable && isTarget && states[nadir].isMeasurable) return undefined;
  if (!now.isMeasurable) return { kind: "none", text: `${name} ${what} but is not measurable, ${NO_GROUND}.` };
  if (least === 0) return { kind: "progression", text: `${name} ${what} and is measurable.` };
  if (!states[0].isMeasurable) return { kind: "progression", text: `${name} ${what} and has become measurable.` };
  return isTarget ? undefined : { kind: "other", text: `${name}, which is not a target, ${what}.` };
}

/** Each ground for progression, and the growth that is none. */
export function weighGrowth(disease: Disease): { grounds: string[]; remarks: string[] } {
  const { courses, criterion, timePoints } = disease;
  const { sums, nadir } = burdenOf(disease);
  const last = timePoints - 1;
  const percent = RANO.percent[criterion].progression;
  const growths = courses.map((course) => growthOf(course, nadir, percent));
  const textsOf = (kind: Growth["kind"]): string[] => growths.flatMap((one) => (one?.kind === kind ? one.text : []));
  const small = courses.filter((_, n) => growths[n]?.kind === "none").map(({ name }) => name);
  small.sort((a, b) => a.localeCompare(b, "en", { numeric: true }));
  const together = `${listed(small)} are new or have grown but are not measurable, ${NO_GROUND}.`;
  const grounds = textsOf("progression");
  const remarks = [...textsOf("other"), ...(small.length > 1 ? [together] : textsOf("none"))];

  // A target that stays non-measurable counts with no more than it had at the nadir.
  const counted = sumOf(
    courses.flatMap(({ isTarget, states: { [nadir]: then, [last]: now } }) =>
      isTarget ? (now.isMeasurable || then.isMeasurable ? now.size : Math.min(now.size, then.size)) : [],
    ),
  );
  const others = courses.filter(
    ({ states }, n) => growths[n]?.kind === "other" && hasGrown(states[nadir].size, states[last].size, percent),
  );
  const sumWith = (sum: number, n: number): number => sum + sumOf(others.map(({ states }) => states[n].size));
  const [from, to] = [sumWith(sums[nadir], nadir), sumWith(counted, last)];
  const change = setAgainst(disease, "the nadir", sums[nadir], sums[last]);
  const rule = `progression starts at +${percent}%`;
  if (hasGrown(sums[nadir], counted, percent)) grounds.unshift(`${change}; ${rule}.`);
  else if (hasGrown(from, to, percent)) {
    grounds.push(`With the other lesions that have grown, the sum is ${formatChange(from, to)} on the nadir; ${rule}.`);
  } else if (nadir > 0) remarks.unshift(`${change}.`);
  return { grounds, remarks };
}
