import { expect, test } from "vitest";
import { LABEL } from "../../../src/core/labels.ts";
import { formatSide, measureWholeCase } from "../../../src/core/measure/index.ts";
import { draftFindings } from "../../../src/core/report/findings.ts";
import { draftImpression } from "../../../src/core/report/impression.ts";
import { uneditedCase } from "../../../src/main/store/whole-case.ts";
import { ballCase, LEFT_FRONTAL, type Ball } from "../../support/ball-case.ts";
import { block, drawn, measure, sphere } from "../../support/measuring.ts";

const RIGHT: Ball = [[-22, 20, -10], 5];
const LEFT: Ball = [[22, 25, -10], 4];
/** Its oedema joins that of LEFT_FRONTAL. */
const SATELLITE: Ball = [[22, -2, 14], 6];

const impressionOf = (...made: Parameters<typeof ballCase>) =>
  draftImpression({ measures: measureWholeCase(uneditedCase(ballCase(...made))) });

test.each<[Ball[], string]>([
  [[LEFT_FRONTAL], "A left-sided lesion. Whole tumour 11.5 mL, enhancing tumour 5.6 mL."],
  [[RIGHT, LEFT_FRONTAL], "A left-sided lesion, and one smaller lesion (on the right). In all:"],
  [[LEFT_FRONTAL, RIGHT, LEFT], "and two smaller lesions (one on the right and one on the left)."],
  [[LEFT_FRONTAL, SATELLITE], "Two cores within one left-sided area of T2/FLAIR abnormality."],
])("the impression gives the side of every lesion: %#", (balls, text) => {
  expect(impressionOf(balls)).toContain(text);
});

test("it says nothing of what the sequences cannot show", () => {
  expect(impressionOf([LEFT_FRONTAL], ["t2", "flair"])).not.toMatch(/enhanc|core/i);
  expect(impressionOf([LEFT_FRONTAL], ["t1", "t1c"])).not.toMatch(/whole/i);
});

const { enhancing, oedema } = LABEL;

test("oedema that joins a core on each side crosses the midline", () => {
  const measures = measure(
    drawn([
      [block([-30, -8, -8], [30, 8, 8]), oedema],
      [sphere([20, 0, 0], 12), enhancing],
      [sphere([-20, 0, 0], 12), enhancing],
    ]),
  );
  expect(formatSide(measures)).toBe("bilateral, crossing the midline");
  expect(draftImpression({ measures })).toContain(
    "Two cores, one on the right and one on the left, within one area of T2/FLAIR abnormality that crosses the midline.",
  );
});

test("a small core at the edge hides neither the side nor the size of the disease around it", () => {
  const measures = measure(
    drawn([
      [block([-2, -25, -15], [33, 24, 14]), oedema],
      [sphere([1, 0, 0], 5), enhancing],
    ]),
  );
  expect(measures.side).toBe("left");
  expect(draftImpression({ measures })).toContain("A midline core within a left-sided area of T2/FLAIR abnormality.");
  expect(draftFindings({ measures })).toMatch(
    /core of 5 × 5 × 5 mm, .* within T2.FLAIR abnormality of 50 × 36 × 30 mm/,
  );
});
