import fc from "fast-check";
import { expect, test } from "vitest";
import { sweep } from "../../../src/core/editing/brush.ts";
import { CORRECTED_NOTE, currentSegmentation } from "../../../src/core/editing/current.ts";
import { Draft } from "../../../src/core/editing/draft.ts";
import {
  acceptLesion,
  rejectLesion,
  relabelLesion,
  removedLesions,
  revertAll,
  revertLesion,
} from "../../../src/core/editing/lesion-edits.ts";
import type { Edit } from "../../../src/core/editing/lesion-edits.ts";
import { isPresent } from "../../../src/core/editing/lesion-record.ts";
import { differenceTo, painted } from "../../../src/core/editing/paint.ts";
import { applyStep, initialState, STEP, type Step } from "../../../src/core/editing/step.ts";
import { fillHoles, removeIslands, smooth } from "../../../src/core/editing/tidy.ts";
import { voxelAt, voxelIndex } from "../../../src/core/geometry/grid.ts";
import type { Vec3 } from "../../../src/core/geometry/vector.ts";
import { findIslands } from "../../../src/core/image/islands.ts";
import { LABEL } from "../../../src/core/labels.ts";
import { measureVolumes, NOT_ASSESSABLE } from "../../../src/core/volumes.ts";
import { wholeVector } from "../../support/arbitraries.ts";
import { anyLabels, labelsOf, modelOf, SIZE } from "../../support/labels.ts";

const stroke = ({ labels }: Draft, from: Vec3, to: Vec3, radius: number, label: number): Edit => ({
  name: "Brush",
  wanted: painted(labels, sweep(SIZE, from, to, { radius }), { label }),
});

const make = (draft: Draft, { name, wanted, decide }: Edit, locked: number[] = []) =>
  draft.edit(name, wanted ? differenceTo(draft.labels, wanted, locked) : [], decide);

const [anyLabel, anyId] = [fc.constantFrom(0, 0, 1, 2, 4, 5), fc.integer({ min: 1, max: 5 })];
const anyEdit: fc.Arbitrary<(draft: Draft) => Edit> = fc.oneof(
  {
    weight: 6,
    arbitrary: fc
      .tuple(wholeVector(-3, 33), wholeVector(-3, 33), fc.constantFrom(0.5, 2.5, 6.5), anyLabel)
      .map((how) => (draft: Draft) => stroke(draft, ...how)),
  },
  anyId.map((id) => () => acceptLesion(id)),
  anyId.map((id) => (draft: Draft) => rejectLesion(draft, id)),
  anyId.map((id) => (draft: Draft) => revertLesion(draft, id)),
  fc.tuple(anyId, anyLabel).map((how) => (draft: Draft) => relabelLesion(draft, ...how)),
  fc.constantFrom<(draft: Draft) => Edit>(
    revertAll,
    ({ labels }) => ({ name: "Smooth", wanted: smooth(labels, 1) }),
    ({ labels }) => ({ name: "Fill holes", wanted: fillHoles(labels, 1) }),
    ({ labels }) => ({ name: "Remove islands", wanted: removeIslands(labels, 50) }),
  ),
);

const snapshot = (draft: Draft) => ({
  labels: Buffer.from(draft.labels.data).toString("latin1"),
  records: draft.lesions.records,
  lesions: draft.describe().lesions,
  cavityMl: draft.cavityMl,
  isCorrected: draft.isCorrected,
});

test("undo and redo restore every earlier state exactly, and the journal alone rebuilds each", () => {
  fc.assert(
    fc.property(anyLabels, fc.array(anyEdit, { maxLength: 8 }), (labels, edits) => {
      const draft = new Draft(modelOf(labels));
      const [journal, states]: [Step[], ReturnType<typeof snapshot>[]] = [[], [snapshot(draft)]];
      const keep = (step: Step) => journal.push(STEP.parse(JSON.parse(JSON.stringify(step))));
      for (const edit of edits) {
        const step = make(draft, edit(draft));
        if (step) states[keep(step)] = snapshot(draft);
      }
      expect(snapshot(new Draft(draft.model, journal))).toEqual(states.at(-1));
      expect(journal.reduce(applyStep, initialState(draft.model)).lesions).toEqual(draft.lesions.records);
      for (const state of states.slice(0, -1).reverse()) {
        keep(draft.retrace("undo")!);
        expect(snapshot(draft)).toEqual(state);
      }
      const reopened = new Draft(draft.model, journal);
      expect(reopened.retrace("undo")).toBeUndefined();
      for (const state of states.slice(1)) expect(reopened.retrace("redo") && snapshot(reopened)).toEqual(state);
    }),
    { numRuns: 40 },
  );
});

test("each island of tumour has one record, whose seed lies in it, and the volumes are those of the labels", () => {
  fc.assert(
    fc.property(anyLabels, fc.array(anyEdit, { maxLength: 8 }), (labels, edits) => {
      const draft = new Draft(modelOf(labels));
      for (const edit of edits) make(draft, edit(draft));
      const tumour = draft.labels.data.map((label) => Number(label !== 0 && label !== LABEL.cavity));
      const seeds = draft.lesions.records.filter(isPresent).map(({ seed }) => voxelIndex(SIZE, seed));
      const held = findIslands(tumour, SIZE).map(({ indices }) => seeds.filter((i) => indices.includes(i)).length);
      expect(held).toEqual(seeds.map(() => 1));
      expect(draft.describe().volumesMl).toEqual(measureVolumes(draft.labels, draft.model.roles));

      make(draft, revertAll(draft));
      expect(draft.isCorrected).toBe(false);
      expect(draft.lesions.records.filter(isPresent)).toEqual(initialState(draft.model).lesions);
    }),
    { numRuns: 60 },
  );
});

test("no operation takes a voxel from a locked label or gives it one", () => {
  fc.assert(
    fc.property(anyLabels, fc.subarray([1, 2, 4, 5]), fc.array(anyEdit, { maxLength: 6 }), (labels, locked, edits) => {
      const draft = new Draft(modelOf(labels));
      for (const edit of edits) make(draft, edit(draft), locked);
      const [now, was] = [draft.labels, labels].map(({ data }) =>
        data.map((label) => (locked.includes(label) ? label : 0)),
      );
      expect(Buffer.compare(now, was)).toBe(0);
    }),
    { numRuns: 60 },
  );
});

const twoLesions = () =>
  new Draft(
    modelOf(
      labelsOf([
        [[8, 12, 12], 6, 2],
        [[24, 12, 12], 3, 4],
      ]),
    ),
  );

test("ids survive a merge, the split that undoes it, and a split of their own", () => {
  const draft = twoLesions();
  make(draft, acceptLesion(1));
  make(draft, stroke(draft, [12, 12, 12], [22, 12, 12], 0.5, 2));
  expect(draft.lesions.records).toMatchObject([{ status: "unreviewed" }, { status: "merged", mergedInto: 1 }]);
  make(draft, stroke(draft, [17, 12, 12], [17, 12, 12], 1.5, 0));
  expect(draft.describe().lesions).toMatchObject([{ id: 1 }, { id: 2, review: ["Small enhancing nodule"] }]);
  for (let z = 5; z < 20; z++) make(draft, stroke(draft, [5, 0, z], [5, 26, z], 0.5, 0));
  expect(draft.lesions.records.slice(2)).toMatchObject([{ id: 3, splitFrom: 1, status: "unreviewed" }]);
});

test("a lesion that was rejected as part of another stays listed, and can be brought back", () => {
  const draft = twoLesions();
  make(draft, stroke(draft, [12, 12, 12], [22, 12, 12], 0.5, 2));
  expect(removedLesions(draft)).toEqual([]);
  make(draft, rejectLesion(draft, 1));
  expect(removedLesions(draft)).toMatchObject([{ status: "rejected" }, { id: 2, status: "erased" }]);
  make(draft, revertLesion(draft, 1));
  expect(removedLesions(draft)).toMatchObject([{ id: 2 }]);
  make(draft, revertLesion(draft, 2));
  expect(draft.labels.data).toEqual(draft.model.labels.data);
});

test("a cavity is not tumour, and a region that the sequences do not show stays not assessable", () => {
  const draft = twoLesions();
  const step = make(draft, relabelLesion(draft, 2, LABEL.cavity))!;
  const current = currentSegmentation(
    { ...draft.model, roles: ["t2", "flair"] },
    applyStep(initialState(draft.model), step),
  );
  expect(draft.cavityMl).toBe(0.123);
  expect(current.lesions).toMatchObject([{ volumesMl: { whole: 0.925, enhancing: NOT_ASSESSABLE } }]);
  expect(current.notes).toEqual([CORRECTED_NOTE]);
});

test("300 edits can all be undone, and a new edit ends redo", () => {
  const draft = new Draft(modelOf(labelsOf([])));
  for (let n = 0; n < 300; n++) make(draft, stroke(draft, voxelAt(SIZE, n), voxelAt(SIZE, n), 0.5, 2));
  for (let n = 0; n < 300; n++) expect(draft.retrace("undo")).toBeDefined();
  expect([draft.isCorrected, draft.history.nextName("redo")]).toEqual([false, "Brush"]);
  make(draft, stroke(draft, [1, 1, 1], [1, 1, 1], 0.5, 4));
  expect(draft.retrace("redo")).toBeUndefined();
});

test("a step that does not fit is refused whole", () => {
  const state = initialState(twoLesions().model);
  const step: Step = {
    kind: "edit",
    name: "Brush",
    voxels: [0, 2, 0, 4, 9, 1, 2, 0],
    lesions: { before: [], after: [] },
  };
  expect(() => applyStep(state, step)).toThrow(/does not fit/);
  expect(state.labels.data[0]).toBe(0);
});
