import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { burdenOf, type Course, type Disease } from "../../../src/core/follow-up/burden.ts";
import { clinicalDoubts, whyConfirm } from "../../../src/core/follow-up/clinical.ts";
import { CATEGORIES, formatChange, type Criterion } from "../../../src/core/follow-up/rano.ts";
import { suggest } from "../../../src/core/follow-up/suggest.ts";

/** Sizes from the baseline on. One of 100 or more is measurable. */
const course = (isTarget: boolean, sizes: number[]): Course => ({
  name: isTarget ? "Lesion 1" : "Lesion 2",
  isTarget,
  states: sizes.map((size) => ({ size, isMeasurable: size >= 100 })),
});

function diseaseOf(targets: number[][], others: number[][] = [], changes: Partial<Disease> = {}): Disease {
  const courses = [...targets.map((sizes) => course(true, sizes)), ...others.map((sizes) => course(false, sizes))];
  return {
    courses,
    timePoints: courses[0]?.states.length ?? 2,
    criterion: "products",
    isNonEnhancing: false,
    ...changes,
  };
}

describe("the table's boundaries", () => {
  test.each<[Criterion, number, string, string]>([
    ["products", 1250, "progression", "progression"],
    ["products", 1249, "stable", "stable"],
    ["products", 1000, "stable", "stable"],
    ["products", 751, "stable", "stable"],
    ["products", 750, "stable", "minor"],
    ["products", 501, "stable", "minor"],
    ["products", 500, "partial", "partial"],
    ["products", 1, "partial", "partial"],
    ["products", 0, "complete", "complete"],
    ["volume", 1400, "progression", "progression"],
    ["volume", 1399, "stable", "stable"],
    ["volume", 601, "stable", "stable"],
    ["volume", 600, "stable", "minor"],
    ["volume", 351, "stable", "minor"],
    ["volume", 350, "partial", "partial"],
    ["volume", 0, "complete", "complete"],
  ])("%s from 1000 to %d is %s, or in non-enhancing disease %s", (criterion, now, enhancing, nonEnhancing) => {
    const categoryOf = (isNonEnhancing: boolean) =>
      suggest(diseaseOf([[1000, now]], [], { criterion, isNonEnhancing })).category;
    expect([categoryOf(false), categoryOf(true)]).toEqual([enhancing, nonEnhancing]);
  });

  test("an exact threshold is reached whatever the decimals, and one cubic millimetre less is not", () => {
    fc.assert(
      fc.property(fc.integer({ min: 15_000, max: 50_000 }), (n) => {
        const after = (mm3: number) =>
          suggest(diseaseOf([[(20 * n) / 1000, mm3 / 1000]], [], { criterion: "volume" })).category;
        expect([28 * n, 28 * n - 1, 7 * n, 7 * n + 1].map(after)).toEqual([
          "progression",
          "stable",
          "partial",
          "stable",
        ]);
      }),
    );
  });

  test("a change just short of a threshold is not shown as reaching it", () => {
    const shown = [12_499, 12_500, 5001, 5000, 10_000, 0].map((to) => formatChange(10_000, to));
    expect(shown).toEqual(["+24.9%", "+25%", "−49.9%", "−50%", "0%", "−100%"]);
    expect([formatChange(0.1 * 3, 0.42), formatChange(0, 5)]).toEqual(["+40%", ""]);
  });
});

test.each<[string, number[][], number[][], string, RegExp]>([
  [
    "growth on the nadir outweighs shrinking on the baseline",
    [[1000, 200, 250]],
    [],
    "progression",
    /200 mm² at the nadir \(\+25%\)/,
  ],
  ["slow growth adds up against the nadir", [[1000, 1100, 1200, 1300]], [], "progression", /\+30%/],
  [
    "a response is against the baseline, not the largest size",
    [[1000, 1200, 590]],
    [],
    "stable",
    /at baseline \(−41%\)/,
  ],
  [
    "targets are added up",
    [
      [400, 600],
      [600, 600],
    ],
    [],
    "stable",
    /1200 mm² against 1000 mm²/,
  ],
  [
    "a new measurable lesion outweighs a response",
    [[1000, 0]],
    [[0, 100]],
    "progression",
    /Lesion 2 is new.* is measurable/,
  ],
  ["a new lesion that is not measurable is no progression", [[1000, 1000]], [[0, 99]], "stable", /new.*not measurable/],
  ["nor does it allow a complete response", [[1000, 0]], [[0, 20]], "partial", /other lesions remain/],
  [
    "a lesion that was new before is progression once measurable",
    [[1000, 900, 900]],
    [[0, 95, 100]],
    "progression",
    /is new/,
  ],
  ["a remaining non-target rules out a complete response", [[1000, 0]], [[300, 10]], "partial", /other lesions remain/],
  ["after a nadir of zero, nothing is still complete", [[1000, 0, 0]], [], "complete", /has gone/],
  ["after a nadir of zero, a speck is no progression", [[1000, 0, 30]], [], "partial", /is back but is not measurable/],
  ["after a nadir of zero, a measurable lesion is", [[1000, 0, 100]], [], "progression", /is back and is measurable/],
  [
    "a target that is back counts though the sum hardly grows",
    [
      [2000, 2000, 2000],
      [300, 0, 100],
    ],
    [],
    "progression",
    /is back/,
  ],
  ["a target that stays non-measurable may double", [[1000, 30, 90]], [], "partial", /\+200%.*not measurable/],
  [
    "and adds nothing to another target's growth",
    [
      [400, 200, 230],
      [400, 20, 90],
    ],
    [],
    "partial",
    /not measurable/,
  ],
  ["but counts in full once it is measurable again", [[1000, 80, 100]], [], "progression", /\+25%/],
  ["without measurable disease nothing responds", [], [[80, 0]], "stable", /No disease was measurable/],
  ["nor does growth that stays non-measurable progress", [], [[20, 99]], "stable", /not measurable/],
  ["but a new measurable lesion does", [], [[0, 150]], "progression", /is new/],
  ["as does one that grows to be measurable", [], [[50, 150]], "progression", /has become measurable/],
  ["though not one that only just crosses 10 mm", [], [[98, 100]], "stable", /No disease was measurable/],
  ["two empty studies are stable", [], [], "stable", /No disease was measurable/],
  ["a non-target's growth is named", [[2000, 2000]], [[200, 300]], "stable", /not a target, has grown \(\+50%\)/],
  ["and counts with the sum", [[800, 800]], [[200, 450]], "progression", /the sum is \+25% on the nadir/],
])("%s", (_, targets, others, category, reason) => {
  const found = suggest(diseaseOf(targets, others));
  expect(found.category).toBe(category);
  expect(found.reasons.join(" ")).toMatch(reason);
});

describe("whatever the sizes", () => {
  const size = fc.oneof(fc.constant(0), fc.integer({ min: 1, max: 99 }), fc.integer({ min: 100, max: 3000 }));
  const diseases = fc.integer({ min: 2, max: 5 }).chain((timePoints) => {
    const sizes = fc.array(size, { minLength: timePoints, maxLength: timePoints });
    const target = sizes.map(([first, ...rest]) => [first + 100, ...rest]);
    const changes = fc.record({ criterion: fc.constantFrom("products", "volume"), isNonEnhancing: fc.boolean() });
    return fc
      .tuple(fc.array(target, { maxLength: 3 }), fc.array(sizes, { maxLength: 3 }), changes)
      .map(([targets, others, rest]) => diseaseOf(targets, others, { ...rest, timePoints }));
  });
  const always = (holds: (disease: Disease) => void) =>
    fc.assert(
      fc.property(diseases, (disease) => void holds(disease)),
      { numRuns: 1000 },
    );
  const rankOf = (disease: Disease) => CATEGORIES.indexOf(suggest(disease).category);

  test("progression needs measurable disease, and a response needs a target", () =>
    always((disease) => {
      const { category, reasons } = suggest(disease);
      expect(reasons.join()).not.toMatch(/^$|NaN|Infinity|undefined|\(\)/);
      if (category === "progression")
        expect(disease.courses.some(({ states }) => states.at(-1)!.isMeasurable)).toBe(true);
      else if (category !== "stable") expect(disease.courses.some(({ isTarget }) => isTarget)).toBe(true);
      if (category === "minor") expect(disease.isNonEnhancing).toBe(true);
    }));

  test("a larger tumour never gets a better category", () =>
    always((disease) => {
      disease.courses.forEach(({ isTarget, states }, n) => {
        const sizes = states.map(({ size }) => size);
        const courses = disease.courses.with(n, course(isTarget, sizes.with(-1, 2 * sizes.at(-1)! + 7)));
        expect(rankOf({ ...disease, courses })).toBeGreaterThanOrEqual(rankOf(disease));
      });
    }));

  test("the order of the lesions plays no part", () =>
    always((disease) => expect(rankOf({ ...disease, courses: disease.courses.toReversed() })).toBe(rankOf(disease))));

  test("the nadir is the least sum before the current study", () =>
    always((disease) => {
      const { sums, nadir } = burdenOf(disease);
      expect(nadir).toBeLessThan(disease.timePoints - 1);
      expect(sums.slice(0, -1).every((sum) => sum >= sums[nadir])).toBe(true);
    }));
});

describe("what a later scan must confirm", () => {
  const courses = [{ start: "2025-01-06", end: "2025-02-14" }];

  test.each([
    ["2025-01-05", false],
    ["2025-01-20", true],
    ["2025-05-09", true],
    ["2025-05-10", false],
  ])("progression on %s, where 12 weeks end on 9 May: %s", (date, isMarked) => {
    expect(whyConfirm("progression", date, courses) !== undefined).toBe(isMarked);
  });

  test("a second course starts the 12 weeks again", () => {
    expect(whyConfirm("progression", "2026-03-01", [...courses, { end: "2026-01-15" }])).toMatch(/pseudoprogression/);
  });

  test("a course without a start does not reach back to the progression that led to it", () => {
    const marked = ["2025-03-01", "2025-12-20"].map(
      (date) => !!whyConfirm("progression", date, [{ end: "2026-01-15" }]),
    );
    expect(marked).toEqual([false, true]);
  });

  test("every response, and nothing else", () => {
    expect(CATEGORIES.filter((one) => whyConfirm(one, "2026-01-01", courses))).toEqual([
      "complete",
      "partial",
      "minor",
    ]);
  });
});

test("steroids and the clinical state are set against the suggestion", () => {
  expect(clinicalDoubts("partial", { steroids: "same", clinicalState: "better" })).toEqual([]);
  expect(clinicalDoubts("complete", { steroids: "none", clinicalState: "same" })).toEqual([]);
  expect(clinicalDoubts("progression", { steroids: "higher", clinicalState: "worse" })).toEqual([]);
  expect(clinicalDoubts("partial", { steroids: "higher", clinicalState: "same" }).join()).toMatch(
    /rules out a response/,
  );
  expect(clinicalDoubts("complete", { steroids: "lower", clinicalState: "same" }).join()).toMatch(/off steroids/);
  expect(clinicalDoubts("stable", { clinicalState: "worse" }).join()).toMatch(/is progression/);
  expect(clinicalDoubts("minor", { steroids: "none" }).join()).toMatch(/not been entered/);
});
