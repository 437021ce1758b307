import fc from "fast-check";
import { expect, test } from "vitest";
import { suggest } from "../../../src/core/follow-up/suggest.ts";

/** Whole sizes from the baseline on, and whether each is measurable, which a large rim is not. */
interface Lesion {
  isTarget: boolean;
  sizes: number[];
  measurable: boolean[];
}

/** The two tables of docs/follow-up.md, read afresh and in whole numbers. */
function oracle(lesions: Lesion[], isByVolume: boolean, isNonEnhancing: boolean) {
  const [up, partial, minor] = isByVolume ? [140, 35, 60] : [125, 50, 75];
  const now = lesions[0].sizes.length - 1;
  const grew = (from: number, to: number) => to > from && 100 * to >= up * from;
  const sum = (some: Lesion[], at: number) => some.reduce((total, { sizes }) => total + sizes[at], 0);
  const targets = lesions.filter(({ isTarget }) => isTarget);
  let nadir = 0;
  for (let at = 1; at < now; at++) if (sum(targets, at) < sum(targets, nadir)) nadir = at;

  const joining = [];
  for (const lesion of lesions.filter(({ measurable }) => measurable[now])) {
    const { sizes, measurable, isTarget } = lesion;
    const earlier = sizes.slice(0, now);
    if (earlier.includes(0) || (!measurable[0] && grew(Math.min(...earlier), sizes[now]))) return "progression";
    if (!isTarget && grew(sizes[nadir], sizes[now])) joining.push(lesion);
  }
  let excused = 0;
  for (const { sizes, measurable } of targets) {
    if (!measurable[now] && !measurable[nadir]) excused += Math.max(0, sizes[now] - sizes[nadir]);
  }
  for (const some of [targets, [...targets, ...joining]]) {
    if (grew(sum(some, nadir), sum(some, now) - excused)) return "progression";
  }
  if (targets.length === 0) return "stable";
  if (sum(lesions, now) === 0) return "complete";
  if (100 * sum(targets, now) <= partial * sum(targets, 0)) return "partial";
  return isNonEnhancing && 100 * sum(targets, now) <= minor * sum(targets, 0) ? "minor" : "stable";
}

// Round sizes, so that many histories fall on a threshold.
const state = fc.tuple(fc.constantFrom(0, 0, 20, 35, 50, 80, 100, 120, 125, 140, 150, 200, 250, 280, 400), fc.nat(5));
const histories = fc.integer({ min: 2, max: 5 }).chain((length) =>
  fc.array(
    fc.tuple(fc.array(state, { minLength: length, maxLength: length }), fc.nat(3)).map(([states, lot]): Lesion => {
      const measurable = states.map(([size, shape]) => size >= 100 && shape > 0);
      return { isTarget: measurable[0] && lot > 0, sizes: states.map(([size]) => size), measurable };
    }),
    { minLength: 1, maxLength: 3 },
  ),
);

test("the suggestion is that of the documented rules, on random histories", () => {
  const seen = new Set();
  const property = fc.property(histories, fc.boolean(), fc.boolean(), (lesions, isByVolume, isNonEnhancing) => {
    const { category, reasons } = suggest({
      courses: lesions.map(({ isTarget, sizes, measurable }) => ({
        name: "Lesion",
        isTarget,
        states: sizes.map((size, n) => ({ size, isMeasurable: measurable[n] })),
      })),
      timePoints: lesions[0].sizes.length,
      criterion: isByVolume ? "volume" : "products",
      isNonEnhancing,
    });
    expect(category).toBe(oracle(lesions, isByVolume, isNonEnhancing));
    if (category === "progression" && lesions.length === 1) expect(reasons.join()).not.toContain("no ground");
    seen.add(category);
  });
  fc.assert(property, { numRuns: 10_000 });
  expect(seen.size).toBe(5);
});
