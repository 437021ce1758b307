import { expect, test } from "vitest";
import { IDENTITY, mapPoint, rigidMotion } from "../../../src/core/geometry/affine.ts";
import { REQUESTS } from "../../../src/core/ipc/contract.ts";
import { amendedRequest, NO_AMENDMENTS, nudgedPlacement, type Nudge } from "../../../src/renderer/check/amendments.ts";

const nudge: Nudge = {
  from: rigidMotion([0, 0, 1], 0, [0, 0, 0], [5, 0, 0]),
  pivot: [10, 20, 30],
  shiftMm: [0, 0, 7],
  turnDegrees: [0, 0, 90],
  refine: false,
};
const earlier = { toReference: IDENTITY, refine: true };
const request = {
  seriesIds: { t1: "a", t1c: "b", t2: "c", flair: "d" },
  model: "both",
  corrections: { placements: { t1: earlier, flair: earlier }, brainMarginMm: 3 },
};

test("a nudge follows the registration, turns about its pivot, and then shifts", () => {
  expect(mapPoint(nudgedPlacement(nudge), [6, 20, 30]).map(Math.round)).toEqual([10, 21, 37]);
});

test("running again keeps earlier corrections, adds the new, and leaves out what was dropped", () => {
  const amended = amendedRequest(request, { nudges: { t2: nudge }, dropped: ["flair"] });
  expect(amended.seriesIds).toEqual({ t1: "a", t1c: "b", t2: "c" });
  expect(amended.corrections).toEqual({
    placements: { t1: earlier, t2: { toReference: nudgedPlacement(nudge), refine: false } },
    brainMarginMm: 3,
  });
  expect(REQUESTS.segment.safeParse({ ...amended, job: 1, studyId: "s" }).success).toBe(true);
});

test("dropping the reference forgets the placements that were made against it", () => {
  expect(amendedRequest(request, { ...NO_AMENDMENTS, dropped: ["t1c"] }).corrections.placements).toEqual({});
});

test.each([-1, 1.1, NaN])("the contract refuses a placement that scales the left-right axis by %d", (factor) => {
  const toReference = { origin: [0, 0, 0], axes: [[factor, 0, 0], ...IDENTITY.axes.slice(1)] };
  const corrections = { placements: { t2: { toReference, refine: false } } };
  expect(REQUESTS.segment.safeParse({ ...request, job: 1, studyId: "s", corrections }).success).toBe(false);
});
