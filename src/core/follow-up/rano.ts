export const CATEGORIES = ["complete", "partial", "minor", "stable", "progression", "notEvaluable"] as const;
export type Category = (typeof CATEGORIES)[number];

export const CATEGORY_NAMES: Record<Category, string> = {
  complete: "Complete response",
  partial: "Partial response",
  minor: "Minor response",
  stable: "Stable disease",
  progression: "Progression",
  notEvaluable: "Not evaluable",
};

/** What is added up over the target lesions. */
export const CRITERIA = ["products", "volume"] as const;
export type Criterion = (typeof CRITERIA)[number];

export const CRITERION_NAMES: Record<Criterion, string> = { products: "Sum of products", volume: "Volume" };

/** RANO 2.0, as secondary sources give it. Each change counts from the figure itself: 25 means 25% or more. */
export const RANO = {
  percent: {
    products: { progression: 25, partial: 50, minor: 25 },
    volume: { progression: 40, partial: 65, minor: 40 },
  },
  mostTargets: 3,
  weeksAfterRadiotherapy: 12,
} as const;

/** Sizes are sums of decimals, so an exact 25% can fall short by a rounding error. */
const SLACK = 1e-9;

/** From nothing, any size is growth. */
export const hasGrown = (from: number, to: number, percent: number): boolean =>
  to > from && 100 * (to - from) >= (percent - SLACK) * from;

export const hasShrunk = (from: number, to: number, percent: number): boolean =>
  to < from && 100 * (from - to) >= (percent - SLACK) * from;

/** To a tenth and towards zero, so that a change just short of a threshold is never shown as reaching it. */
export function formatChange(from: number, to: number): string {
  if (from === 0) return "";
  const percent = Math.floor((1000 * Math.abs(to - from)) / from + 10 * SLACK) / 10;
  return `${percent === 0 ? "" : to > from ? "+" : "−"}${percent}%`;
}
