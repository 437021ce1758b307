import { REGION_NAMES } from "../labels.ts";
import { capitalised } from "../text.ts";
import { formatVolume, NOT_ASSESSABLE } from "../volumes.ts";
import { lacksOf } from "./assess.ts";
import { burdenOf, formatBurden } from "./burden.ts";
import type { Comparison } from "./compare.ts";
import type { TimePoint } from "./figures.ts";
import { formatChange } from "./rano.ts";
import type { ChangeTable } from "./summary.ts";
import { TREND_REGIONS } from "./trend.ts";

type Size = number | typeof NOT_ASSESSABLE | undefined;

/** What stands in the way of a suggestion could also make another study the nadir. */
function sumsOf(comparison: Comparison): { sums: number[]; nadir: number } | undefined {
  const { period, targets } = comparison;
  const isSettled = period && targets.length > 0 && lacksOf(comparison, String).length === 0;
  return isSettled ? burdenOf(period.disease) : undefined;
}

export function nadirOf(comparison: Comparison): TimePoint | undefined {
  const burden = sumsOf(comparison);
  return burden && comparison.period?.points[burden.nadir];
}

export function changesOf(comparison: Comparison): ChangeTable {
  const { current, priors, baseline, period, timeline } = comparison;
  const parts = Object.entries({ baseline, nadir: nadirOf(comparison), prior: priors.at(-1) });
  const columns = priors
    .map((point) => ({ point, names: parts.flatMap(([name, one]) => (one === point ? name : [])) }))
    .filter(({ names }) => names.length > 0);

  function row(title: string, sizeOf: (point: TimePoint) => Size, format: (size: number) => string) {
    const say = (size: Size): string => (typeof size === "number" ? format(size) : (size ?? "–"));
    const now = sizeOf(current);
    const earlier = columns.map(({ point }) => {
      const then = sizeOf(point);
      const change = typeof then === "number" && typeof now === "number" ? formatChange(then, now) : "";
      return { figure: say(then), change };
    });
    return { title, now: say(now), earlier };
  }

  const { criterion } = timeline.plan;
  const sums = sumsOf(comparison)?.sums;
  const title = criterion === "products" ? "Targets' sum of products" : "Targets' volume";
  const sumAt = (point: TimePoint): Size => period && sums?.[period.points.indexOf(point)];
  return {
    columns: columns.map(({ point, names }) => ({ title: capitalised(names.join(", ")), date: point.date })),
    rows: [
      ...(sums ? [row(title, sumAt, (size) => formatBurden(size, criterion))] : []),
      ...TREND_REGIONS.toReversed().map((region) =>
        row(REGION_NAMES[region], ({ figures }) => figures.volumesMl[region], formatVolume),
      ),
    ],
  };
}
