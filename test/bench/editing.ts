// Times a brush stroke, from its path to the figures of the volume panel, and the slower tools, on a 300 mL tumour.
import { sweep } from "../../src/core/editing/brush.ts";
import { Draft } from "../../src/core/editing/draft.ts";
import { editedSlices } from "../../src/core/editing/edited-slices.ts";
import { interpolate } from "../../src/core/editing/interpolate.ts";
import { differenceTo, painted } from "../../src/core/editing/paint.ts";
import type { Patch } from "../../src/core/editing/patch.ts";
import { cutThrough } from "../../src/core/editing/polygon.ts";
import type { Step } from "../../src/core/editing/step.ts";
import { fillHoles, removeIslands, smooth } from "../../src/core/editing/tidy.ts";
import type { Axis, Vec3 } from "../../src/core/geometry/vector.ts";
import { measureVolumes } from "../../src/core/volumes.ts";
import { labelsOf, modelOf } from "../support/labels.ts";
import { timedRuns } from "./timing.ts";

const SIZE: Vec3 = [240, 240, 155];
const CENTRE: Vec3 = [95, 130, 80];
const model = modelOf(
  labelsOf(
    [
      [CENTRE, 41.6, 2],
      [CENTRE, 30, 4],
      [CENTRE, 24, 1],
    ],
    SIZE,
  ),
);
const draft = new Draft(model);
const journal: Step[] = [];

function reachPanel(step: Step | undefined) {
  if (!step) throw new Error("The benchmark's edit changed nothing.");
  journal.push(step);
  return draft.describe().volumesMl;
}

const differenceOf = (wanted: Patch) => differenceTo(draft.labels, wanted, []);

/** 30 positions of the mouse across the tumour's edge. */
function stroke(z: number, radius: number, flatAlong?: Axis) {
  let swept = sweep(SIZE, [110, 110, z], [110, 110, z], { radius, flatAlong });
  for (let n = 110; n < 140; n++) swept = sweep(SIZE, [n, n, z], [n + 1, n + 1, z], { radius, flatAlong }, swept);
  return reachPanel(draft.edit("Brush", differenceOf(painted(draft.labels, swept, { label: 4 }))));
}

const rows: Record<string, object> = {};
async function time(name: string, runs: number, act: (run: number) => unknown) {
  const { medianMs, slowestMs, medianCpuMs } = await timedRuns(runs, act);
  const figures = [medianMs, slowestMs, medianCpuMs].map(Math.round);
  rows[name] = { "median ms": figures[0], "slowest ms": figures[1], "median CPU ms": figures[2] };
}

await time("3-D stroke, 21 mm", 20, (run) => stroke(50 + 3 * run, 10.5));
await time("Undo", 20, () => reachPanel(draft.retrace("undo")));
await time("2-D stroke, 5 mm", 20, (run) => stroke(50 + 3 * run, 2.5, 2));
await time("Preview: interpolate 20 slices", 3, () => {
  const edits = draft.history.done.map(({ voxels }) => voxels);
  differenceOf(interpolate(draft.labels, editedSlices(draft.labels, edits)));
});
await time("Preview: smooth", 3, () => differenceOf(smooth(draft.labels, 1)));
await time("Preview: fill holes", 3, () => differenceOf(fillHoles(draft.labels, 1)));
await time("Preview: remove islands", 3, () => differenceOf(removeIslands(draft.labels, 100)));
await time("Scissors", 3, () => {
  const cut = cutThrough(
    SIZE,
    1,
    [
      [60, 60],
      [120, 70],
      [90, 110],
    ],
    "inside",
  );
  differenceOf(painted(draft.labels, cut, { label: 0 }));
});
await time(`Replay ${journal.length} steps`, 3, () => new Draft(model, journal).describe());

const specks = Array.from({ length: 1000 }, (_, n) => [2 * (n % 100) + 480 * Math.floor(n / 100), 1, 0, 2]);
reachPanel(draft.edit("Specks", specks.flat()));
await time("2-D stroke beside 1000 specks", 10, (run) => stroke(51 + 3 * run, 2.5, 2));

console.log(`Whole tumour ${measureVolumes(model.labels, model.roles).whole} mL on ${SIZE.join(" x ")} voxels`);
console.table(rows);
