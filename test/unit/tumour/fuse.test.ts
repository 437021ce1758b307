import fc from "fast-check";
import { expect, test } from "vitest";
import { uprightGrid, voxelIndex } from "../../../src/core/geometry/grid.ts";
import { product, type Vec3 } from "../../../src/core/geometry/vector.ts";
import { ROLES } from "../../../src/core/roles.ts";
import { describeLesion } from "../../../src/main/pipeline/tumour/describe-lesion.ts";
import { fuse } from "../../../src/main/pipeline/tumour/fuse.ts";
import { emptyProbabilities, type Probabilities } from "../../../src/core/probabilities.ts";
import { keepSmallLesions } from "../../../src/main/pipeline/tumour/second-search.ts";
import { wholeVector } from "../../support/arbitraries.ts";
import { ball, marked } from "../../support/shapes.ts";

const SIZE: Vec3 = [44, 40, 36];

interface Mark {
  centre: Vec3;
  radius: number;
  enhances?: boolean;
  confidence?: number;
}

function answer(...marks: Mark[]) {
  const probabilities = emptyProbabilities(product(SIZE));
  for (const { centre, radius, enhances, confidence = 150 } of marks) {
    for (const i of ball(SIZE, centre, radius)) {
      for (const region of enhances ? probabilities : [probabilities[0]]) region[i] = confidence;
    }
  }
  return probabilities;
}

function fused(...answers: Probabilities[]) {
  const { labels, lesions } = fuse(answers, SIZE);
  const volume = { grid: uprightGrid(SIZE, [100, 0, 0], 1), data: labels };
  const titled = answers.map((probabilities, n) => ({ title: "AB"[n], probabilities }));
  return { labels, lesions: lesions.map((indices) => describeLesion(indices, volume, titled, ROLES)) };
}

test("a faint lesion that one network misses stays whole, and is marked for review", () => {
  const { labels, lesions } = fused(answer(), answer({ centre: [12, 20, 15], radius: 7 }));
  expect(marked(labels)).toEqual(ball(SIZE, [12, 20, 15], 7));
  expect(lesions).toMatchObject([{ centre: [112, 20, 15], foundBy: ["B"], review: ["Found by B only"] }]);
});

test("where both find a lesion, the surer one decides its edge", () => {
  const [inner, outer] = [9, 10].map((radius): Mark => ({ centre: [20, 20, 18], radius }));
  const unsure = fused(answer(inner), answer(outer));
  expect(marked(unsure.labels)).toEqual(ball(SIZE, inner.centre, 9));
  expect(unsure.lesions).toMatchObject([{ foundBy: ["A", "B"], review: [] }]);
  const sure = fused(answer({ ...outer, confidence: 100 }, inner), answer({ ...outer, confidence: 250 }));
  expect(marked(sure.labels)).toEqual(ball(SIZE, inner.centre, 10));
});

test("a speck goes, and an enhancing nodule of the same size stays", () => {
  const marks = answer({ centre: [8, 8, 8], radius: 2 }, { centre: [30, 30, 20], radius: 2, enhances: true });
  const { labels, lesions } = fused(marks, marks);
  expect(marked(labels)).toEqual(ball(SIZE, [30, 30, 20], 2));
  expect(lesions).toMatchObject([{ volumesMl: { enhancing: 0.033 }, review: ["Small enhancing nodule"] }]);
});

test("a lesion that the mean would break into specks stays", () => {
  const ends = [10, 16].map((x): Mark => ({ centre: [x, 20, 18], radius: 2.5 }));
  const { lesions } = fused(answer(...ends, { centre: [13, 20, 18], radius: 1 }), answer(...ends));
  expect(lesions).toMatchObject([{ volumesMl: { whole: 0.167 } }]);
});

test("an unsure rim of enhancement is core, and an unsure nodule still enhances", () => {
  const rim: Mark = { centre: [14, 20, 18], radius: 8, enhances: true, confidence: 135 };
  const marks = answer(rim, { ...rim, radius: 7, confidence: 250 }, { ...rim, centre: [34, 20, 18], radius: 2 });
  const { labels } = fused(marks, marks);
  expect([21, 22, 34].map((x) => labels[voxelIndex(SIZE, [x, 20, 18])])).toEqual([4, 1, 4]);
});

test("a few stray enhancing voxels do not make a tumour enhance", () => {
  const marks = answer({ centre: [20, 20, 18], radius: 9 }, { centre: [20, 20, 18], radius: 1, enhances: true });
  expect(fused(marks, marks).lesions).toMatchObject([{ volumesMl: { enhancing: 0, core: 0.007 } }]);
});

test("enhancement that one network sees inside shared oedema stays", () => {
  const oedema: Mark = { centre: [20, 20, 18], radius: 12 };
  const { labels, lesions } = fused(
    answer(oedema, { centre: [24, 20, 18], radius: 3, enhances: true }),
    answer(oedema),
  );
  expect(labels[voxelIndex(SIZE, [24, 20, 18])]).toBe(4);
  expect(lesions[0].review).toEqual(["Enhancement found by A only"]);
});

test("neither network can erase the other's lesion, and their order does not matter", () => {
  const mark = fc.record({
    centre: wholeVector(10, 26),
    radius: fc.integer({ min: 4, max: 9 }),
    enhances: fc.boolean(),
    confidence: fc.integer({ min: 128, max: 255 }),
  });
  fc.assert(
    fc.property(mark, mark, (a, b) => {
      const { labels } = fused(answer(a), answer(b));
      for (const { centre, radius, enhances } of [a, b]) {
        const own = ball(SIZE, centre, radius);
        expect(own.filter((i) => (enhances ? labels[i] === 4 : labels[i] > 0)).length).toBeGreaterThanOrEqual(
          own.length / 4,
        );
      }
      expect(marked(fused(answer(b), answer(a)).labels)).toEqual(marked(labels));
    }),
    { numRuns: 60 },
  );
});

test("a second search on the whole brain keeps the first one's small lesions, and may overrule its large ones", () => {
  const first = answer({ centre: [8, 8, 8], radius: 4 }, { centre: [28, 26, 22], radius: 9 });
  const labels = { grid: uprightGrid(SIZE, [0, 0, 0], 1), data: fused(first).labels };
  const second = answer();
  keepSmallLesions({ labels, probabilities: [first] }, [second]);
  expect(marked(fused(second).labels)).toEqual(ball(SIZE, [8, 8, 8], 4));
});
