import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { IDENTITY } from "../../../src/core/geometry/affine.ts";
import { movedGrid } from "../../../src/core/geometry/grid.ts";
import { dot, subtract, type Vec3 } from "../../../src/core/geometry/vector.ts";
import { LABEL } from "../../../src/core/labels.ts";
import { formatDiameters, formatSize, type Method } from "../../../src/core/measure/index.ts";
import { vector } from "../../support/arbitraries.ts";
import { block, drawn, ellipsoid, headTurn, measure, scanned, sphere, stack, turned } from "../../support/measuring.ts";
import type { Circumstances, Shape } from "../../support/measuring.ts";

const { enhancing, necrosis, oedema, cavity } = LABEL;
const CENTRE: Vec3 = [7.3, -4.6, 2.2];

const lesionOf = (shapes: [Shape, number][], circumstances?: Circumstances) =>
  measure(drawn(shapes), circumstances).lesions[0];

const lengthsOf = (shapes: [Shape, number][], method: Method) => {
  const { long, short } = lesionOf(shapes, { measuring: { method } }).diameters!;
  return [long.lengthMm, short.lengthMm];
};

const within1Mm = (found: readonly number[], truth: readonly number[]) =>
  truth.forEach((lengthMm, n) => expect(Math.abs(found[n] - lengthMm), `${found} for ${truth}`).toBeLessThanOrEqual(1));

test("an ellipsoid of 30 mm or more has its volume within 2% and its diameters within 1 mm, however it is turned", () => {
  const angle = fc.integer({ min: 0, max: 179 });
  fc.assert(
    fc.property(vector(30, 45), fc.integer({ min: 0, max: 20 }), vector(-2, 2), angle, ([, b, c], more, at, turn) => {
      const lesion = lesionOf([[turned(ellipsoid(at, [b + more, b, c]), turn), enhancing]]);
      const { long, short, productMm2 } = lesion.diameters!;
      expect(Math.abs(lesion.measuredMl / ((Math.PI / 6000) * (b + more) * b * c) - 1)).toBeLessThan(0.02);
      within1Mm([long.lengthMm, short.lengthMm, lesion.sizeMm[2]], [b + more, b, c]);
      expect(dot(subtract(...long.ends), subtract(...short.ends))).toBeCloseTo(0, 6);
      expect(productMm2).toBe(Math.round(long.lengthMm * short.lengthMm));
    }),
    { numRuns: 15 },
  );
});

test.each([
  ["oblique 1 mm", stack([0.9, 0.9, 1], [1, 2, 0.5], 27)],
  ["oblique 5 mm", stack([0.7, 0.7, 5], [1, 0.3, 0], 20, [0, 0, 1.7])],
  ["sagittal 3 mm", stack([0.8, 0.8, 3], [0.1, 1, 0], 84)],
])("so it has from %s slices", (_, acquired) => {
  const shape = turned(ellipsoid(CENTRE, [44, 30, 34]), 35);
  const [{ measuredMl, diameters, isMeasurable }] = measure(scanned(shape, acquired, enhancing), { acquired }).lesions;
  expect(Math.abs(measuredMl / ((Math.PI / 6000) * 44 * 30 * 34) - 1)).toBeLessThan(0.02);
  within1Mm([diameters!.long.lengthMm, diameters!.short.lengthMm], [44, 30]);
  expect(isMeasurable).toBe(true);
});

test("a block's longest diameter is its diagonal, and its size is given front to back, across and upwards", () => {
  const lesion = lesionOf([[block([1, -15, 0], [40, 14, 19]), enhancing]]);
  within1Mm([lesion.diameters!.long.lengthMm, lesion.diameters!.short.lengthMm], [50, 37.5]);
  expect(formatSize(lesion)).toBe("30 × 40 × 20 mm");
  expect(formatDiameters(lesion.diameters!)).toMatch(/^\d\d\.\d × \d\d\.\d mm$/);
});

describe("a tube 48 mm wide around a bore of 24 mm, in oedema", () => {
  const disc =
    (diameterMm: number): Shape =>
    ([x, y, z]) =>
      Math.abs(z) < 10 && sphere(CENTRE, diameterMm)([x, y, CENTRE[2]]);
  const tube = (bore: number): [Shape, number][] => [
    [disc(60), oedema],
    [disc(48), enhancing],
    [disc(24), bore],
  ];
  const tangent = Math.sqrt(48 ** 2 - 24 ** 2);

  test("is measured past its necrosis, unless that is included", () => {
    within1Mm(lengthsOf(tube(necrosis), "enhancing"), [tangent]);
    within1Mm(lengthsOf(tube(necrosis), "withNecrosis"), [48, 48]);
    within1Mm(lengthsOf(tube(necrosis), "whole"), [60, 60]);
    expect(lesionOf(tube(necrosis)).sizeMm).toEqual([48, 48, 19]);
  });

  test("is never measured across a cavity", () => {
    within1Mm(lengthsOf(tube(cavity), "withNecrosis"), [tangent]);
    within1Mm(lengthsOf(tube(cavity), "whole"), [Math.sqrt(60 ** 2 - 24 ** 2)]);
  });

  test("encloses its necrosis in spite of a small gap, but not as half a tube", () => {
    const gap = block([CENTRE[0] - 2, CENTRE[1] + 11, -9], [CENTRE[0] + 2, CENTRE[1] + 25, 9]);
    within1Mm(lengthsOf([...tube(necrosis), [gap, oedema]], "withNecrosis"), [48]);
    const half: [Shape, number][] = [...tube(necrosis), [(at) => at[1] > CENTRE[1] && disc(48)(at), necrosis]];
    expect(lengthsOf(half, "withNecrosis")).toEqual(lengthsOf(half, "enhancing"));
  });
});

describe("measurable", () => {
  const coin = (from: number, to: number): [Shape, number][] => [[block([0, 0, from], [19, 15, to]), enhancing]];
  const why = (shapes: [Shape, number][], acquired = stack([1, 1, 1])) =>
    lesionOf(shapes, { acquired }).whyNotMeasurable;
  const TOO_FEW = "10 mm on fewer than two acquired slices";

  test("needs both diameters", () => {
    expect(why([[sphere(CENTRE, 11), enhancing]])).toBeUndefined();
    expect(why([[sphere(CENTRE, 9), enhancing]])).toBe("a diameter under 10 mm");
    expect(why([[ellipsoid(CENTRE, [40, 8, 30]), enhancing]])).toBe("a diameter under 10 mm");
    expect(why([[sphere(CENTRE, 30), oedema]])).toBe("no enhancing tumour");
  });

  test("needs two slices as they were acquired, not two of the grid's", () => {
    expect([why(coin(0, 0)), why(coin(0, 1))]).toEqual([TOO_FEW, undefined]);
    const thick = stack([1, 1, 5]);
    expect([why(coin(-4, 4), thick), why(coin(0, 5), thick)]).toEqual([TOO_FEW, undefined]);
  });

  test("counts sagittal slices from side to side, however the file orders its axes", () => {
    const wafer = (from: number, to: number): [Shape, number][] => [[block([from, -15, -10], [to, 15, 10]), enhancing]];
    const thickAlongThird = stack([1, 1, 8]);
    for (const sagittal of [movedGrid(thickAlongThird, headTurn(thickAlongThird, [0, 90, 0])), stack([8, 1, 1])]) {
      expect([why(wafer(-7, 7), sagittal), why(wafer(-2, 9), sagittal)]).toEqual([TOO_FEW, undefined]);
    }
  });

  test("counts the FLAIR's slices for the whole tumour, where its registration has put them", () => {
    const grid = stack([1, 1, 6]);
    const whyWith = (method: Method, upMm: number) => {
      const flair = { grid, toReference: { ...IDENTITY, origin: [0, 0, upMm] as const } };
      return lesionOf(coin(-4, 4), { flair, measuring: { method } }).whyNotMeasurable;
    };
    expect([whyWith("enhancing", 0), whyWith("whole", 0), whyWith("whole", 3)]).toEqual([
      undefined,
      TOO_FEW,
      undefined,
    ]);
  });

  test("is not hidden by a longer, thin strand in another slice", () => {
    const lesion = lesionOf([
      [block([-30, 0, 8], [30, 2, 8]), enhancing],
      [sphere([0, 0, 0], 16), enhancing],
    ]);
    expect(lesion.isMeasurable).toBe(true);
    within1Mm([lesion.diameters!.long.lengthMm, lesion.diameters!.short.lengthMm], [16, 16]);
  });
});

test("without a contrast T1 the whole tumour is measured, and without T2 and FLAIR it is not", () => {
  const labels = drawn([[sphere(CENTRE, 30), oedema]]);
  const plain = measure(labels, { roles: ["t1", "flair"], measuring: { method: "enhancing" } });
  expect([plain.method, plain.lesions[0].isMeasurable]).toEqual(["whole", true]);
  expect(plain.lesions[0].volumesMl.core).toBe("not assessable");
  expect(measure(labels, { roles: ["t1", "t1c"], measuring: { method: "whole" } }).method).toBe("enhancing");
});
