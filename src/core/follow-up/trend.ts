import type { Region } from "../labels.ts";
import { NOT_ASSESSABLE } from "../volumes.ts";
import { dayOf } from "./dates.ts";
import type { FollowUpSummary } from "./summary.ts";

export const TREND_REGIONS = ["whole", "core", "enhancing"] as const satisfies Region[];
export type TrendRegion = (typeof TREND_REGIONS)[number];

/** A plot of volumes over time. x runs right and y down, from the top left of the area that was given. */
export interface Trend {
  /** Only the regions that some study shows. A dot is drawn hollow where its contours are not reviewed. */
  readonly lines: readonly {
    readonly region: TrendRegion;
    readonly dots: readonly { readonly x: number; readonly y: number; readonly isReviewed: boolean }[];
  }[];
  /** In mL. */
  readonly levels: readonly { readonly y: number; readonly text: string }[];
  /** One for each study. `hasRoom` is false where its date would run into a later one's. */
  readonly studies: readonly { readonly x: number; readonly date: string; readonly hasRoom: boolean }[];
  readonly surgeries: readonly { readonly x: number }[];
  /** Its width is 0 where only the end is known. */
  readonly radiotherapies: readonly { readonly x: number; readonly width: number }[];
}

const MOST_STEPS = 4;
/** Keeps the first and last dots off the edges. */
const INSET = 0.05;

function roundStep(mostMl: number): number {
  const power = 10 ** Math.floor(Math.log10(mostMl / MOST_STEPS));
  return power * ([1, 2, 5].find((factor) => factor * power * MOST_STEPS >= mostMl) ?? 10);
}

/** The size is that of the plot itself. Labels go outside it, and `dateWidth` is the room that a centred date takes. */
export function layOutTrend(
  { points, treatments }: Pick<FollowUpSummary, "points" | "treatments">,
  { width, height, dateWidth }: { width: number; height: number; dateWidth: number },
): Trend {
  const last = points.at(-1)?.date ?? "";
  const surgeries = treatments.surgeries.filter((date) => date <= last);
  const courses = treatments.radiotherapies
    .map(({ start, end }) => [start ?? end, end].toSorted())
    .filter(([start]) => start <= last);
  const first = Math.min(...[...points.map(({ date }) => date), ...surgeries, ...courses.flat()].map(dayOf));
  const days = dayOf(last) - first;
  const xOf = (date: string): number =>
    width * (days > 0 ? INSET + (1 - 2 * INSET) * Math.min(1, (dayOf(date) - first) / days) : 0.5);

  const series = TREND_REGIONS.map((region) => ({
    region,
    values: points.flatMap(({ date, isReviewed, volumesMl: { [region]: volumeMl } }) =>
      volumeMl === NOT_ASSESSABLE ? [] : [{ date, isReviewed, volumeMl }],
    ),
  })).filter(({ values }) => values.length > 0);
  const mostMl = Math.max(0.1, ...series.flatMap(({ values }) => values.map(({ volumeMl }) => volumeMl)));
  const stepMl = roundStep(mostMl);
  const steps = Math.ceil(mostMl / stepMl);
  const yOf = (volumeMl: number): number => height * (1 - volumeMl / (steps * stepMl));

  let labelledX = Infinity;
  const studies = points.toReversed().map(({ date }) => {
    const x = xOf(date);
    const hasRoom = labelledX - x >= dateWidth;
    if (hasRoom) labelledX = x;
    return { x, date, hasRoom };
  });
  return {
    lines: series.map(({ region, values }) => ({
      region,
      dots: values.map(({ date, volumeMl, isReviewed }) => ({ x: xOf(date), y: yOf(volumeMl), isReviewed })),
    })),
    levels: Array.from({ length: steps + 1 }, (_, n) => ({
      y: yOf(n * stepMl),
      text: String(Number((n * stepMl).toPrecision(3))),
    })),
    studies: studies.toReversed(),
    surgeries: surgeries.map((date) => ({ x: xOf(date) })),
    radiotherapies: courses.map(([start, end]) => ({ x: xOf(start), width: xOf(end) - xOf(start) })),
  };
}
