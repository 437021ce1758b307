import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { assess } from "../../../src/core/follow-up/assess.ts";
import { BEFORE_SURGERY } from "../../../src/core/follow-up/cautions.ts";
import { mapChange } from "../../../src/core/follow-up/change-map.ts";
import { rematch } from "../../../src/core/follow-up/decide.ts";
import { formerSelves, tracksOf } from "../../../src/core/follow-up/tracks.ts";
import { invert, mapPoint } from "../../../src/core/geometry/affine.ts";
import { uprightGrid } from "../../../src/core/geometry/grid.ts";
import { distance, type Vec3 } from "../../../src/core/geometry/vector.ts";
import { baselineAt, seriesOf } from "../../support/followed.ts";
import { ballLabels, lying } from "../../support/time-series.ts";

const PLACES: Vec3[] = [
  [-25, -18, 2],
  [22, -16, -4],
  [-20, 20, -3],
  [24, 19, 5],
];
/** A ball at each of the places that has a radius. */
const at = (...radii: number[]) => ({
  balls: radii.flatMap((radiusMm, n) => (radiusMm > 0 ? { centre: PLACES[n], radiusMm, oedemaMm: 2 } : [])),
});

describe("matching", () => {
  test("each lesion keeps to one track, however the head lies and whichever scans lack it", () => {
    const small = fc.integer({ min: -6, max: 6 });
    const scan = fc.record({
      radii: fc.array(fc.constantFrom(0, 2, 4, 7), { minLength: 4, maxLength: 4 }),
      motion: fc.tuple(small, small, small).map(([x, y, z]) => lying([x, y, 7], 3 * z, [y, z, x])),
    });
    const property = fc.property(fc.array(scan, { minLength: 3, maxLength: 4 }), (scans) => {
      const { priors, current, matches } = seriesOf(
        scans.map(({ radii, motion }) => ({ ...at(...radii), motion })),
      ).see();
      const placesOf = tracksOf([...priors, current], matches).map((track) => {
        const centres = track.flatMap((pieces, n) =>
          pieces.map(({ centre }) => mapPoint(invert(scans[n].motion), centre)),
        );
        return [...new Set(centres.map((centre) => PLACES.findIndex((place) => distance(place, centre) < 5)))];
      });
      const used = [0, 1, 2, 3].filter((place) => scans.some(({ radii }) => radii[place] > 0));
      expect(placesOf.sort()).toEqual(used.map((place) => [place]));
    });
    fc.assert(property, { numRuns: 10 });
  });

  test("a new core within old oedema is a new lesion", () => {
    const old = { centre: [-10, 0, 0] as Vec3, radiusMm: 8, oedemaMm: 20 };
    const satellite = { centre: [10, 0, 0] as Vec3, radiusMm: 6, oedemaMm: 1 };
    const { newLesions, response } = seriesOf([{ balls: [old] }, { balls: [old, satellite] }]).see();
    expect([newLesions, response?.category]).toEqual([["Lesion 1b"], "Progression"]);
  });

  test("oedema neither hides a new lesion nor ties it to a target", () => {
    const target = { centre: [-14, 0, 0] as Vec3, radiusMm: 12, oedemaMm: 1 };
    const spot = (radiusMm: number, oedemaMm: number) => ({
      balls: [target, { centre: [14, 0, 0] as Vec3, radiusMm, oedemaMm }],
    });
    const { newLesions, response } = seriesOf([spot(0, 22), spot(0, 8), spot(5.8, 12)]).see();
    expect([newLesions, response?.category]).toEqual([["Lesion 1b"], "Progression"]);
  });

  test("enhancement that returns in its oedema is the old lesion, and is named among the new", () => {
    const { newLesions, response } = seriesOf([
      at(8),
      { balls: [{ centre: PLACES[0], radiusMm: 0, oedemaMm: 9 }] },
      at(7),
    ]).see();
    expect([newLesions, response?.reasons.join()]).toEqual([
      ["Lesion 1 (recurred)"],
      expect.stringMatching(/is back and is measurable/),
    ]);
  });

  test("a small lesion that has shifted off its old place is the same, and one further away is not", () => {
    const after = (x: number) =>
      seriesOf([0, x].map((one) => ({ balls: [{ centre: [one, 0, 0], radiusMm: 3, oedemaMm: 0 }] }))).see().newLesions;
    expect([after(8), after(14)]).toEqual([[], ["Lesion 1 (not measurable)"]]);
  });

  const pair = { balls: [-9, 9].map((x) => ({ centre: [x, 0, 0] as Vec3, radiusMm: 7, oedemaMm: 0 })) };
  const single = { balls: [{ centre: [0, 0, 0] as Vec3, radiusMm: 10, oedemaMm: 0 }] };

  test("the pieces of a split are not new, and are added up", () => {
    const { newLesions, period } = seriesOf([single, pair]).see();
    expect(newLesions).toEqual([]);
    expect(period?.disease.courses.map(({ name }) => name)).toEqual(["Lesion 1 (with 2)"]);
  });

  test("a target that merges with another lesion is set against both", () => {
    const { figures, see } = seriesOf([pair, single]);
    const { response } = see({ plan: { baselines: [{ ...baselineAt(0), targets: [figures[0].lesions[0].ref] }] } });
    expect(response?.category).toBe("Stable disease");
    expect(response?.reasons.join()).toMatch(/has merged/);
  });

  test("the reader's match holds from later cases too, and goes with the case that it names", () => {
    const { figures, see } = seriesOf([at(7), at(0, 7), at(0, 7)]);
    const { current, priors, response } = see({ from: 1 });
    expect(response?.category).toBe("Progression");
    const decisions = { 1: { matches: rematch(current, figures[1].lesions[0], priors[0], figures[0].lesions) } };
    const later = see({ decisions });
    expect(formerSelves(figures[2].lesions[0], later.priors[0], later.matches)).toEqual(figures[0].lesions);
    expect(later.response?.category).toBe("Stable disease");
    expect(see({ decisions, plan: { leftOut: ["0"] } }).matches.get(figures[1].lesions[0])?.isByReader).toBe(false);
  });

  test("the reader can call a lesion new", () => {
    const { figures, see } = seriesOf([at(7), at(7)]);
    const { current, priors } = see();
    const { newLesions, response } = see({
      decisions: { 1: { matches: rematch(current, figures[1].lesions[0], priors[0], []) } },
    });
    expect([newLesions, response?.category]).toEqual([["Lesion 1"], "Progression"]);
  });

  test("without a registration nothing is called new, and nothing suggested", () => {
    const { see } = seriesOf([at(7), at(7), at(7)]);
    expect(see({ decisions: { 1: { motions: {} } } }).response?.category).toBe("Stable disease");
    const { newLesions, response, lacks, changes } = see({ decisions: { 2: { motions: {} } } });
    expect([newLesions, response]).toEqual([undefined, undefined]);
    expect(lacks).toEqual(["The lesions of this study have not been matched with earlier ones."]);
    expect(changes.rows.map(({ title }) => title)).toEqual(["Enhancing tumour", "Tumour core", "Whole tumour"]);
  });
});

describe("the suggestion", () => {
  const { figures, see } = seriesOf([at(12, 9, 8, 7), at(7, 6, 6, 6), at(8, 6, 6, 6), at(10, 7, 6, 6)]);

  test("rests on the three largest lesions, against the nadir that follows from them", () => {
    const { targets, points, changes, response } = see();
    expect(targets).toEqual(figures[0].lesions.slice(0, 3));
    expect(points.map(({ isBaseline, isNadir }) => +isBaseline + 2 * +isNadir)).toEqual([1, 2, 0, 0]);
    expect(changes.columns.map(({ title }) => title)).toEqual(["Baseline", "Nadir", "Prior"]);
    expect(parseFloat(changes.rows[0].now) / (20 ** 2 + 14 ** 2 + 12 ** 2)).toBeCloseTo(1, 0.6);
    expect([response?.category, see({ from: 1 }).response?.category]).toEqual(["Progression", "Partial response"]);
  });

  test("follows the reader's baseline, and takes no nadir from before it", () => {
    const plan = { baselines: [baselineAt(0), baselineAt(2)] };
    expect(see({ plan }).changes.columns).toEqual([{ title: "Baseline, nadir, prior", date: "2025-03-01" }]);
    expect(see({ plan, from: 1 }).baseline?.filed.id).toBe("0");
    expect(see({ plan, from: 2 }).lacks).toEqual(["This study is the baseline."]);
  });

  test("does not fall back on an older baseline when the newer one is left out or deleted", () => {
    const leftOut = see({ plan: { baselines: [baselineAt(0), baselineAt(2)], leftOut: ["2"] } });
    const plan = { baselines: [baselineAt(0), { caseId: "deleted", date: "2025-03-01" }] };
    for (const { response, lacks } of [leftOut, see({ plan })]) {
      expect([response, lacks.join()]).toEqual([undefined, expect.stringMatching(/case of 2025-03-01 has gone/)]);
    }
    expect(see({ plan, from: 1 }).baseline?.filed.id).toBe("0");
  });

  test("a study that was judged keeps its category when it becomes the next baseline", () => {
    const decisions = {
      2: { response: { category: "stable" as const, basis: assess(see({ from: 2 }).comparison)!.basis } },
    };
    const { response } = see({ from: 2, decisions, plan: { baselines: [baselineAt(0), baselineAt(2)] } });
    expect(response?.isConfirmed).toBe(true);
  });

  test("says when surgery since the baseline, or a lack of radiotherapy dates, bears on it", () => {
    const reasonsWith = (plan = {}) => see({ plan }).response?.reasons.join();
    expect(reasonsWith({ surgeries: ["2025-01-15"] })).toMatch(/surgery since the baseline.*No radiotherapy/);
    expect(reasonsWith({ surgeries: ["2024-12-15"], radiotherapies: [{ end: "2025-01-01" }] })).not.toMatch(
      /surgery|radio/,
    );
  });

  test("waits for targets that are there", () => {
    for (const targets of [[], [{ areaId: 9, atMm: [0, 0, 0] as Vec3 }]]) {
      expect(see({ plan: { baselines: [{ ...baselineAt(0), targets }] } }).lacks.join()).toMatch(
        /targets must be chosen/,
      );
    }
  });

  test.each([0, 1, 2])("waits for the review of study %d", (unreviewed) => {
    const { response, lacks, points } = seriesOf(
      [0, 1, 2].map((n) => ({ ...at(7), isReviewed: n !== unreviewed })),
    ).see();
    expect(points.filter(({ isNadir }) => isNadir)).toEqual([]);
    expect([response, lacks.join()]).toEqual([undefined, expect.stringMatching(/have not been reviewed/)]);
  });

  test("the reader's word stands until anything under it changes", () => {
    const response = { category: "stable" as const, basis: assess(see().comparison)!.basis };
    const decisions = { 3: { response } };
    expect(see({ decisions, plan: { surgeries: ["2024-12-01"] } }).response).toMatchObject({
      category: "Stable disease",
      standing: "Chosen by the reader; the figures suggest progression",
      isConfirmed: true,
    });
    for (const changed of [
      see({ decisions, plan: { criterion: "volume" } }),
      see({ decisions, plan: { leftOut: ["1"] } }),
      see({ decisions: { 3: { response, steroids: "higher" } } }),
      seriesOf([at(12, 9, 8, 7), at(7, 6, 6, 6), at(8, 6, 6, 6), at(11, 7, 6, 6)]).see({ decisions }),
    ]) {
      expect(changed.response).toMatchObject({ category: "Progression", isConfirmed: false });
      expect(changed.cautions[0]).toMatch(/stable disease, has lapsed/);
    }
  });

  test.each([
    ["what the method does not measure", ["t1c", "flair"]],
    ["studies that cannot be compared", ["flair"]],
  ] as const)("a reader's word on %s lapses when that is edited", (_, roles) => {
    const withOedema = (oedemaMm: number) =>
      seriesOf([{ ...at(7), roles: [...roles] }, { balls: [{ centre: PLACES[0], radiusMm: 7, oedemaMm }] }]);
    const basis = assess(withOedema(9).see().comparison)!.basis;
    const decisions = { 1: { response: { category: "progression" as const, basis } } };
    expect([9, 2].map((mm) => withOedema(mm).see({ decisions }).response?.isConfirmed)).toEqual([true, false]);
  });

  test("minor response is for whole tumour without enhancement", () => {
    const shrinking = (radiusMm: number) =>
      seriesOf(
        [15, 12].map((all) => ({ balls: [{ centre: [0, 0, 0], radiusMm, oedemaMm: all - radiusMm }] })),
        "whole",
      ).see();
    expect(shrinking(0).response).toMatchObject({ category: "Minor response", needsConfirmation: expect.any(String) });
    expect(shrinking(6).response?.category).toBe("Stable disease");
    expect(shrinking(6).response?.reasons.join()).toMatch(/Enhancing tumour .* is not judged/);
  });

  test("says when the whole tumour grows around stable enhancement", () => {
    const { response } = seriesOf(
      [2, 6].map((oedemaMm) => ({ balls: [{ centre: [0, 0, 0], radiusMm: 8, oedemaMm }] })),
    ).see();
    expect([response?.category, response?.reasons[1]]).toEqual([
      "Stable disease",
      expect.stringMatching(/whole tumour has grown/),
    ]);
  });

  test("a sliver of enhancement that remains is no complete response", () => {
    const balls = [
      [0, 0, 0],
      [1, 1, 0],
    ].map((centre) => ({ centre: centre as Vec3, radiusMm: 0.1, oedemaMm: 5 }));
    const { figures, see } = seriesOf([{ balls: [{ centre: [0, 0, 0], radiusMm: 8 }] }, { balls }]);
    expect(figures[1].lesions.map(({ diameters }) => diameters?.productMm2)).toEqual([0]);
    expect(see().response?.category).toBe("Partial response");
  });

  test("says when the volume has grown behind diameters that have not", () => {
    const column = (...heights: number[]) => ({
      balls: heights.map((z) => ({ centre: [0, 0, z] as Vec3, radiusMm: 8 })),
    });
    const { see } = seriesOf([column(0), column(-8, 0, 8)]);
    expect(see().response?.category).toBe("Stable disease");
    expect(see().response?.reasons[1]).toMatch(/By volume, the enhancing tumour has grown: 5.\d mL against 2.1 mL/);
  });

  test("names several small new lesions in one sentence", () => {
    const { response } = seriesOf([at(9, 0, 1), at(9, 3, 2)]).see();
    expect(response?.reasons[1]).toMatch(/^Lesion 2 and Lesion 3 are new or have grown but are not measurable/);
  });

  test("enhancement that goes and leaves oedema is a complete response", () => {
    const { response } = seriesOf([at(8), { balls: [{ centre: PLACES[0], radiusMm: 0, oedemaMm: 9 }] }]).see();
    expect(response?.category).toBe("Complete response");
  });
});

describe("studies that differ", () => {
  const plain = { ...at(7), roles: ["t1" as const, "flair" as const] };

  test("are not evaluable without the measured sequence at either end", () => {
    const reasons = [
      seriesOf([plain, at(7)]),
      seriesOf([at(7), plain]),
      seriesOf([{ ...at(7), roles: ["t1c", "t2"] }, at(7)], "whole"),
    ].map(({ see }) => `${see().response?.category}: ${see().response?.reasons.join()}`);
    expect(reasons).toEqual([
      "Not evaluable: The baseline has no contrast T1 of its own to compare with this study's.",
      "Not evaluable: This study has no contrast T1 of its own.",
      "Not evaluable: The baseline has no FLAIR of its own to compare with this study's.",
    ]);
  });

  test("are not taken to be free of enhancement without saying so", () => {
    expect(seriesOf([plain, plain], "whole").see().response?.reasons.join()).toMatch(/cannot be ruled out/);
  });

  test("are named where their brains did not match", () => {
    const { cautions } = seriesOf([at(7), at()]).see({ decisions: { 1: { motions: { 0: null } } } });
    expect(cautions[0]).toMatch(/2025-01-01: the brain does not match/);
  });

  test("are named where two share a day", () => {
    const { cautions } = seriesOf([at(7), at(9), at(7)]).see({ plan: { dates: { 1: "2025-01-01" } } });
    expect(cautions[0]).toBe("Of the studies of 2025-01-01, only one a day counts.");
  });

  test("give no nadir of zero for lack of contrast", () => {
    const { response, cautions } = seriesOf([at(7), plain, at(7)]).see();
    expect(response?.category).toBe("Stable disease");
    expect(cautions[0]).toMatch(/^Study of 2025-02-01: no contrast T1/);
  });

  test("are named with their other model, slices or field, or a borrowed sequence", () => {
    const { figures, see } = seriesOf([at(7), at(7)]);
    expect(see().cautions).toEqual([BEFORE_SURGERY]);
    Object.assign(figures[0], { model: "fine-tuned" });
    Object.assign(figures[0].sequences.t1c!, { sliceMm: 5, fieldTesla: 1.5 });
    Object.assign(figures[1].sequences.t1c!, { fieldTesla: 3 });
    expect(see().cautions[0]).toMatch(/another model, contrast T1 slices of 5 mm instead of 1 mm and another field/);
    Object.assign(figures[1].sequences.t1c!, { isFromAnotherStudy: true });
    expect(see().response?.category).toBe("Not evaluable");
  });
});

test("the map parts what grew from what shrank", () => {
  const grid = uprightGrid([50, 40, 30], [0, 0, 0], 1);
  const [before, after] = [15, 33].map((x, n) => ballLabels(grid, [{ centre: [x, 20, 15], radiusMm: 5 + 3 * n }]));
  const { grewMl, shrankMl } = mapChange(before.data, after, "enhancing");
  expect([grewMl, shrankMl]).toEqual([expect.closeTo(2.14, 1), expect.closeTo(0.52, 1)]);
  expect(mapChange(after.data, after, "whole")).toMatchObject({ grewMl: 0, shrankMl: 0 });
});
