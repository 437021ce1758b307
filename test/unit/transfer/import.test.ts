import fc from "fast-check";
import { join } from "node:path";
import { expect, test } from "vitest";
import { currentSegmentation } from "../../../src/core/editing/current.ts";
import { Draft } from "../../../src/core/editing/draft.ts";
import { acceptLesion, revertAll, type Edit } from "../../../src/core/editing/lesion-edits.ts";
import { differenceTo } from "../../../src/core/editing/paint.ts";
import { applyStep, initialState, STEP } from "../../../src/core/editing/step.ts";
import { chain, invert, mapPoint, rigidMotion } from "../../../src/core/geometry/affine.ts";
import { gridCentre, movedGrid, uprightGrid, voxelCount, type Grid } from "../../../src/core/geometry/grid.ts";
import { perAxis, scale } from "../../../src/core/geometry/vector.ts";
import { resampleNearest } from "../../../src/core/image/resample-nearest.ts";
import type { Volume } from "../../../src/core/image/volume.ts";
import { scoreLabels } from "../../../src/core/score.ts";
import { compareLabels, otherLabelsOf } from "../../../src/core/transfer/compare-labels.ts";
import { importEdit, paintSegments } from "../../../src/core/transfer/paint-segments.ts";
import type { ImportedSegment, Meaning } from "../../../src/core/transfer/segments.ts";
import { measureVolumes } from "../../../src/core/volumes.ts";
import { readImport } from "../../../src/main/import/index.ts";
import { writeNifti } from "../../support/cases.ts";
import { scratchFolders } from "../../support/scratch.ts";
import { smallCase } from "../../support/small-case.ts";

const path = join(scratchFolders()(), "labels.nii.gz");
const made = smallCase();
const { labels, roles } = made.segmentation;
const { grid } = labels;

async function read(volume: Volume) {
  await writeNifti(path, volume);
  return readImport(path, made);
}
const relabelled = (to: Record<number, number>) => ({ grid, data: Float32Array.from(labels.data, (n) => to[n] ?? n) });
const painted = (segments: readonly ImportedSegment[]) => ({
  grid,
  data: paintSegments(segments, new Uint8Array(labels.data.length)),
});
const shifted = (mm: number) => ({
  ...labels,
  grid: uprightGrid(grid.size, mapPoint(grid.voxelToPatient, [mm, 0, 0]), 1),
});
const segment = (meaning: Meaning, ...indices: number[]) => ({
  name: meaning,
  meaning,
  indices: Int32Array.from(indices),
  outsideMl: 0,
});

test("labels in any axis order and direction, with enhancing as 3 or 4, land on the same voxels", async () => {
  const orders = fc.shuffledSubarray([0, 1, 2], { minLength: 3 });
  const flips = fc.tuple(fc.boolean(), fc.boolean(), fc.boolean());
  await fc.assert(
    fc.asyncProperty(orders, flips, fc.constantFrom(3, 4), async (order, flipped, enhancing) => {
      const corner = perAxis((i) => (flipped[i] ? grid.size[i] - 1 : 0));
      const axes = perAxis((i) => scale(grid.voxelToPatient.axes[order[i]], flipped[order[i]] ? -1 : 1));
      const origin = mapPoint(grid.voxelToPatient, corner);
      const turned: Grid = { size: perAxis((i) => grid.size[order[i]]), voxelToPatient: { origin, axes } };
      const { segments } = await read(resampleNearest(relabelled({ 4: enhancing }), turned, Int16Array));
      expect(Buffer.compare(painted(segments).data, labels.data)).toBe(0);
      expect(segments.map(({ outsideMl }) => outsideMl)).toEqual([0, 0, 0]);
    }),
    { numRuns: 25 },
  );
});

test("a fine oblique grid that is larger than the case's gives the same labels", async () => {
  const { size, voxelToPatient } = uprightGrid([110, 120, 100], [-16, -18, -5], 0.3);
  const oblique = { size, voxelToPatient: chain(voxelToPatient, rigidMotion([0.6, 0, 0.8], 25, gridCentre(grid))) };
  const { segments } = await read(resampleNearest(labels, oblique, Uint8Array));
  expect(Buffer.compare(painted(segments).data, labels.data)).toBe(0);
});

test("labels with the voxels of a series that moved follow its registration, also with their rows reversed", async () => {
  const motion = rigidMotion([0, 0.6, 0.8], 12, [0, 0, 0], [3, -2, 1]);
  const acquired = movedGrid(grid, invert(motion));
  const [x, y, z] = acquired.voxelToPatient.axes;
  const origin = mapPoint(acquired.voxelToPatient, [0, grid.size[1] - 1, 0]);
  const reversed: Grid = { size: grid.size, voxelToPatient: { origin, axes: [x, scale(y, -1), z] } };
  await writeNifti(path, resampleNearest({ ...labels, grid: acquired }, reversed, Uint8Array));
  const alignment = { ...made.alignment, toReference: { flair: motion } };
  const images = { t1c: { grid }, flair: { grid: acquired } };
  const { segments, notes } = await readImport(path, { origins: {}, alignment, images });
  expect(Buffer.compare(painted(segments).data, labels.data)).toBe(0);
  expect(notes[0]).toContain("voxels of the FLAIR");
});

test("what lies outside the case's grid is counted, and a file with nothing inside is refused", async () => {
  const { segments } = await read(shifted(-5));
  const insideMl = segments.reduce((sum, { indices }) => sum + indices.length / 1000, 0);
  const outsideMl = segments.reduce((sum, one) => sum + one.outsideMl, 0);
  expect(outsideMl).toBeGreaterThan(0.1);
  expect(insideMl + outsideMl).toBeCloseTo(Number(measureVolumes(labels, roles).whole), 6);
  await expect(read(shifted(200))).rejects.toThrow("all lie outside this case");
});

test("a plain mask that misses the brain is doubted", async () => {
  const brain = { grid, data: labels.data.map((label) => Number(label === 0)) };
  await writeNifti(path, relabelled({ 2: 1, 4: 1 }));
  const { notes } = await readImport(path, { ...made, alignment: { ...made.alignment, brain } });
  expect(notes[0]).toMatch(/^Mostly outside the brain: "Value 1"/);
});

test.each([
  ["a plain mask", { 2: 1, 4: 1 }, /plain mask/],
  ["both 3 and 4", { 1: 3 }, /both 3 and 4/],
  ["other numbers", { 4: 1001 }, /not those of BraTS/],
])("%s is left to the reader", async (_, to, note) => {
  const { segments, notes } = await read(relabelled(to));
  expect(segments.filter(({ meaning }) => meaning)).toEqual([]);
  expect(notes[0]).toMatch(note);
});

test.each([
  ["an image", made.images.flair!, /holds an image/],
  ["probabilities", relabelled({ 2: 0.4 }), /probabilities/],
  ["an empty file", { grid, data: new Uint8Array(voxelCount(grid)) }, /marks nothing/],
])("%s is refused", (_, volume, message) => expect(read(volume)).rejects.toThrow(message));

test("nested regions give labels, and a region that is added keeps the finer labels within it", () => {
  const nested = [segment("enhancing", 2), segment("whole", 0, 1, 2, 3), segment("core", 1, 2)];
  expect([...paintSegments(nested, new Uint8Array(5))]).toEqual([2, 1, 4, 2, 0]);
  const present = { grid: uprightGrid([5, 1, 1], [0, 0, 0], 1), data: Uint8Array.of(0, 4, 1, 5, 2) };
  const file = { kind: "SEG", segments: [segment("whole", 0, 1, 2)], notes: [] } as const;
  expect([...importEdit(file, present, true).wanted!.data]).toEqual([2, 4, 1, 5, 2]);
  expect([...importEdit(file, present, false).wanted!.data]).toEqual([2, 2, 2, 0, 0]);
});

test("an import is one step that asks for review, and the case says so for as long as it stands", async () => {
  const draft = new Draft(made.segmentation);
  let saved = initialState(made.segmentation);
  const journal = (step: unknown) => (saved = applyStep(saved, STEP.parse(JSON.parse(JSON.stringify(step)))));
  const make = ({ name, wanted, decide, imported }: Edit) =>
    journal(draft.edit(name, wanted ? differenceTo(draft.labels, wanted, []) : [], decide, imported));
  function imported() {
    expect(currentSegmentation(made.segmentation, saved).imported).toEqual(draft.describe().imported);
    return draft.describe().imported?.format;
  }

  make(acceptLesion(1));
  make(importEdit(await read(shifted(-3)), draft.labels, false));
  expect([imported(), draft.describe().lesions[0].status]).toEqual(["NIfTI", "unreviewed"]);
  expect(draft.describe().notes.at(-1)).toMatch(/imported from a NIfTI file\. 0\.0\d mL of them lay outside/);
  journal(draft.retrace("undo"));
  expect([imported(), draft.isCorrected, draft.describe().lesions[0].status]).toEqual([undefined, false, "accepted"]);
  journal(draft.retrace("redo"));
  make(revertAll(draft));
  journal(draft.edit("Brush", [0, 1, 0, 2]));
  expect(imported()).toBeUndefined();
  for (let n = 0; n < 2; n++) journal(draft.retrace("undo"));
  expect(imported()).toBe("NIfTI");
});

test("a comparison has the Dice of evaluate, for those regions alone that the file defines", async () => {
  const { segments } = await read(shifted(2));
  const volumesMl = { ...measureVolumes(labels, roles), cavity: 0 };
  const rows = compareLabels(otherLabelsOf(segments, grid), labels, (region) => Number(volumesMl[region]));
  const scores = scoreLabels(shifted(2), labels);
  expect(rows.map(({ region }) => region)).toEqual(["enhancing", "core", "whole"]);
  for (const { region, dice, fileMl } of rows) {
    expect(dice).toBeCloseTo(scores[region as "core"].dice!, 9);
    expect(fileMl).toBe(volumesMl[region]);
  }
  expect(otherLabelsOf([segment("whole", 1)], grid).regions).toEqual(["whole"]);
  expect(otherLabelsOf([segment("enhancing", 1)], grid).regions).toEqual(["enhancing"]);
});
