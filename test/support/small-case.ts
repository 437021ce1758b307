import fc from "fast-check";
import type { CaseEvent } from "../../src/core/cases/event.ts";
import { applyStep, initialState, type Step } from "../../src/core/editing/step.ts";
import { chain, rigidMotion } from "../../src/core/geometry/affine.ts";
import { uprightGrid, voxelAt, voxelCount, type Grid } from "../../src/core/geometry/grid.ts";
import { distance } from "../../src/core/geometry/vector.ts";
import type { Segmentation } from "../../src/core/segmentation.ts";
import type { NewCase } from "../../src/main/store/create-case.ts";
import { caseOf } from "./saved-case.ts";

const GRID = uprightGrid([18, 22, 14], [-7.3, -12.1, 3.7], 1);
const TILT = rigidMotion([1, 0, 0], 7, [0, 0, 0]);
const OBLIQUE: Grid = {
  size: [9, 12, 7],
  voxelToPatient: chain(uprightGrid([1, 1, 1], [-7, -12, 4], 2).voxelToPatient, TILT),
};

const filled = (grid: Grid, value: (index: number) => number) =>
  Array.from({ length: voxelCount(grid) }, (_, i) => value(i));

const tumour = (radius: number) =>
  Uint8Array.from(
    filled(GRID, (i) => {
      const depth = distance(voxelAt(GRID.size, i), [5, 13, 8]);
      return depth < 1.5 ? 1 : depth < 3 ? 4 : depth < radius ? 2 : 0;
    }),
  );

/** A few kilobytes, with a series of each voxel type and a ball for a tumour. */
export const smallCase = (): NewCase => ({
  ...caseOf({
    images: {
      t1: { grid: OBLIQUE, data: Int16Array.from(filled(OBLIQUE, (i) => (i % 97) - 20)) },
      t1c: { grid: GRID, data: Uint16Array.from(filled(GRID, (i) => 40000 + (i % 31))) },
      t2: { grid: OBLIQUE, data: Float32Array.from(filled(OBLIQUE, (i) => (i % 13) / 7)) },
      flair: { grid: OBLIQUE, data: Uint8Array.from(filled(OBLIQUE, (i) => i % 251)) },
    },
    toReference: { t1: TILT },
    brain: { grid: GRID, data: Uint8Array.from(filled(GRID, (i) => Number(i % 18 > 0))) },
    labels: { grid: GRID, data: tumour(4.5) },
    secondLabels: tumour(4),
  }),
  origins: {
    t1c: {
      attributes: { PatientName: "Phantom^Saved=ファントム", FrameOfReferenceUID: "2.25.7" },
      slices: Array.from({ length: 14 }, (_, n) => ({
        sopClassUid: "1.2.840.10008.5.1.4.1.1.4.1",
        sopInstanceUid: "2.25.8",
        frame: n + 1,
      })),
    },
  },
});

/** Gives a run of voxels one label. */
export type Stroke = readonly [start: number, length: number, label: number];

/** They lie close together, so that they overlap each other and the tumour. */
export const strokes = fc.array(
  fc.tuple(fc.integer({ min: 3380, max: 3440 }), fc.integer({ min: 1, max: 25 }), fc.constantFrom(0, 1, 2, 4, 5)),
  { minLength: 1, maxLength: 6 },
);

export function eventsOf(model: Segmentation, all: readonly Stroke[]): (CaseEvent & { step: Step })[] {
  const state = initialState(model);
  return all.map(([start, length, label]) => {
    const voxels = [...state.labels.data.subarray(start, start + length)].flatMap((old, n) =>
      old === label ? [] : [start + n, 1, old, label],
    );
    const step: Step = { kind: "edit", name: "Brush ✎", voxels, lesions: { before: [], after: [] } };
    applyStep(state, step);
    return { kind: "step", step };
  });
}

export const labelsAfter = ({ labels }: Segmentation, all: readonly Stroke[]) =>
  all.reduce((data, [start, length, label]) => data.fill(label, start, start + length), labels.data.slice());
