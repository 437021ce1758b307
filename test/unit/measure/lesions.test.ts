import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { Draft } from "../../../src/core/editing/draft.ts";
import { differenceTo } from "../../../src/core/editing/paint.ts";
import { indicesOf } from "../../../src/core/editing/pieces.ts";
import { wholeBox } from "../../../src/core/geometry/box.ts";
import { markedIndices } from "../../../src/core/image/volume.ts";
import { LABEL, REGIONS } from "../../../src/core/labels.ts";
import { withDiameters, withLocations } from "../../../src/core/measure/decide.ts";
import { diametersAlong } from "../../../src/core/measure/drag.ts";
import { formatPlace, lesionAt, METHODS, type Location, type Measuring } from "../../../src/core/measure/index.ts";
import { measuresOf, surveyInput } from "../../../src/core/measure/measure-case.ts";
import { MEASURING } from "../../../src/core/measure/measuring.ts";
import { sheetAt } from "../../../src/core/measure/sheets.ts";
import { surveyCase } from "../../../src/core/measure/survey.ts";
import { finish } from "../../../src/core/measure/work.ts";
import { anyLabels, modelOf } from "../../support/labels.ts";
import { block, drawn, measurableOf, measure, sphere, type Shape } from "../../support/measuring.ts";

const { enhancing, necrosis, oedema, cavity } = LABEL;

const TWO_CORES: [Shape, number][] = [
  [block([8, -35, -14], [36, 30, 14]), oedema],
  [sphere([22, -18, 0], 24), enhancing],
  [sphere([22, 16, 0], 16), enhancing],
  [sphere([22, 16, 0], 4), necrosis],
  [sphere([12, 27, 10], 2), enhancing],
  [sphere([-25, 0, 0], 14), enhancing],
];

test("two cores in one oedema are two lesions, which share it by nearness, and a speck is none", () => {
  const measures = measure(drawn(TWO_CORES));
  expect(measures.lesions.map(({ name, areaId, side }) => [name, areaId, side])).toEqual([
    ["Lesion 1a", 1, "left"],
    ["Lesion 1b", 1, "left"],
    ["Lesion 2", 2, "right"],
  ]);
  // The cores' surfaces are at y = -6 and y = 8.
  expect([0, 2].map((y) => lesionAt(measures, [22, y, 0])?.id)).toEqual(["1a", "1b"]);
  expect(lesionAt(measures, [12, 27, 10])?.id).toBe("1b");
  expect(measures.lesions[1].sizeMm).toEqual([17, 17, 17]);
  expect(measures.side).toBe("bilateral");
  expect(measures.sumOfProductsMm2).toBe(measures.lesions.reduce((sum, one) => sum + one.diameters!.productMm2, 0));
  expect(measure(drawn(TWO_CORES), { measuring: { method: "whole" } }).lesions.map(({ id }) => id)).toEqual(["1", "2"]);
});

test("every voxel of tumour is in exactly one lesion, so the lesions' volumes add up to the totals", () => {
  fc.assert(
    fc.property(anyLabels, fc.constantFrom(...METHODS), (labels, method) => {
      const { lesions, volumesMl } = measure(labels, { measuring: { method } });
      expect(indicesOf(lesions.flatMap(({ spans }) => spans)).sort()).toEqual(markedIndices(labels.data).slice());
      for (const region of REGIONS) {
        const sum = lesions.reduce((total, lesion) => total + Number(lesion.volumesMl[region]), 0);
        expect(sum).toBeCloseTo(Number(volumesMl[region]), 6);
      }
      expect(new Set(lesions.map(({ id }) => id)).size).toBe(lesions.length);
      for (const lesion of lesions) expect(lesionAt({ grid: labels.grid, lesions }, lesion.ref.atMm)).toBe(lesion);
    }),
    { numRuns: 150 },
  );
});

/** A reader at work on the case with two cores. Decisions go through JSON and the schema, as they do on disk. */
function reading() {
  const labels = drawn(TWO_CORES);
  const [draft, whole] = [new Draft(modelOf(labels)), measurableOf(labels)];
  let measuring: Measuring = {};
  const survey = () => finish(surveyCase(surveyInput({ ...whole, current: draft.describe() }, measuring.method)));
  const decide = (next: Measuring) => (measuring = MEASURING.parse(JSON.parse(JSON.stringify(next))));
  const withId = (id: string, now = survey()) => [now, now.lesions.find((lesion) => lesion.id === id)!] as const;
  const measures = () => measuresOf(survey(), measuring);
  return {
    draft,
    measures,
    places: () => Object.fromEntries(measures().lesions.map((lesion) => [lesion.id, formatPlace(lesion)])),
    choose: (method: Measuring["method"]) => decide({ ...measuring, method }),
    locate: (id: string, ...locations: Location[]) => decide(withLocations(measuring, ...withId(id), locations)),
    reset: (id: string) => decide(withDiameters(measuring, ...withId(id))),
    drag(id: string) {
      const [now, lesion] = withId(id);
      const diameters = diametersAlong(sheetAt(lesion.sheets, 5)!, [
        [14, -18, 5],
        [29, -18, 5],
      ]);
      decide(withDiameters(measuring, now, lesion, diameters));
    },
    paint(shape: Shape, label: number) {
      const inside = drawn([[shape, 1]]).data;
      const data = draft.labels.data.map((old, i) => (inside[i] ? label : old));
      draft.edit("Brush", differenceTo(draft.labels, { box: wholeBox(labels.grid.size), data }, []));
    },
  };
}

describe("a location", () => {
  function located() {
    const reader = reading();
    reader.locate("1a", "frontal");
    reader.locate("1b", "parietal");
    reader.locate("2", "temporal", "insula");
    return reader;
  }
  const SECOND = { "2": "right temporal and insular" };

  test("stays with its core when another outgrows it, and when the oedema between them is cut", () => {
    const reader = located();
    reader.paint(block([9, 2, -13], [35, 29, 13]), enhancing);
    expect(reader.places()).toEqual({ "1a": "left parietal", "1b": "left frontal", ...SECOND });
    reader.paint(block([0, -5, -20], [40, -4, 20]), 0);
    expect(reader.places()).toEqual({ "1": "left parietal", "3": "left frontal", ...SECOND });
  });

  test("joins the other's when two cores merge, and parts from it on undo", () => {
    const reader = located();
    reader.paint(block([20, -10, -2], [24, 12, 2]), enhancing);
    expect(reader.places()).toEqual({ "1": "left frontal and parietal", ...SECOND });
    reader.draft.retrace("undo");
    expect(reader.places()).toEqual({ "1a": "left frontal", "1b": "left parietal", ...SECOND });
  });

  test("survives a cavity in the lesion's middle, and does not pass to a neighbour when the lesion goes", () => {
    const reader = located();
    reader.paint(sphere([22, -18, 0], 12), cavity);
    reader.paint(sphere([-25, 0, 0], 6), cavity);
    expect(reader.places()).toEqual({ "1a": "left frontal", "1b": "left parietal", ...SECOND });
    reader.paint(block([0, 2, -20], [40, 35, 20]), 0);
    expect(reader.places()).toEqual({ "1": "left frontal", ...SECOND });
  });
});

describe("dragged diameters", () => {
  const first = (reader: ReturnType<typeof reading>) => reader.measures().lesions[0];

  test("stand through edits of the oedema and of other lesions, and count only under their own method", () => {
    const reader = reading();
    reader.drag("1a");
    reader.paint(sphere([34, -34, 0], 10), oedema);
    reader.paint(sphere([22, 24, 0], 6), enhancing);
    expect(first(reader).diameters).toMatchObject({ isDragged: true, short: { lengthMm: 15 } });
    reader.choose("withNecrosis");
    expect([first(reader).diameters!.isDragged, reader.measures().cautions]).toEqual([false, []]);
    reader.choose("enhancing");
    expect(first(reader).diameters!.isDragged).toBe(true);
  });

  test("lapse with a caution when one voxel of the lesion changes in another slice, and return on undo", () => {
    const reader = reading();
    const automatic = first(reader).diameters;
    reader.drag("1a");
    reader.paint(sphere([22, -18, -12], 0.5), oedema);
    expect(first(reader)).toMatchObject({ diameters: automatic, hasLapsedDiameters: true });
    expect(reader.measures().cautions).toEqual([expect.stringMatching(/^Lesion 1a was edited after/)]);
    reader.draft.retrace("undo");
    expect([first(reader).diameters!.isDragged, reader.measures().cautions]).toEqual([true, []]);
    reader.draft.retrace("redo");
    reader.reset("1a");
    expect(reader.measures().cautions).toEqual([]);
  });
});
