import { expect, test } from "vitest";
import { measureWholeCase } from "../../../src/core/measure/index.ts";
import { draftImpression } from "../../../src/core/report/impression.ts";
import { uneditedCase } from "../../../src/main/store/whole-case.ts";
import { ballCase, LEFT_FRONTAL, type Ball } from "../../support/ball-case.ts";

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
