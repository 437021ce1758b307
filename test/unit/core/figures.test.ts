import { expect, test } from "vitest";
import { uprightGrid, voxelAt } from "../../../src/core/geometry/grid.ts";
import { meanScores, scoreLabels } from "../../../src/core/score.ts";
import { formatVolume, measureVolumes, NOT_ASSESSABLE } from "../../../src/core/volumes.ts";

const labels = { grid: uprightGrid([7, 1, 1], [0, 0, 0], 10), data: Uint8Array.of(0, 4, 1, 1, 2, 2, 2) };

test("volumes add up by region", () => {
  const volumes = { enhancing: 1, nonEnhancingCore: 2, oedema: 3, core: 3, whole: 6 };
  expect(measureVolumes(labels, ["t1c", "flair"])).toEqual(volumes);
});

test("a volume that the sequences cannot show is not assessable", () => {
  const no = NOT_ASSESSABLE;
  const withoutContrast = { enhancing: no, nonEnhancingCore: no, oedema: no, core: no, whole: 6 };
  expect(measureVolumes(labels, ["t1", "t2", "flair"])).toEqual(withoutContrast);
  const withoutT2 = { enhancing: 1, nonEnhancingCore: 2, oedema: no, core: 3, whole: no };
  expect(measureVolumes(labels, ["t1", "t1c"])).toEqual(withoutT2);
});

test("a small volume never shows as zero", () => {
  expect([0, 0.002, 0.04, 12.34].map(formatVolume)).toEqual(["0.0 mL", "< 0.01 mL", "0.04 mL", "12.3 mL"]);
});

/** A cube of 10 voxels of 2 mm, on a grid that starts at `originX`. */
function cube(label: number, originX = 0) {
  const grid = uprightGrid([20, 20, 20], [originX, 0, 0], 2);
  const inside = (i: number) => voxelAt(grid.size, i).every((n) => n >= 5 && n < 15);
  return { grid, data: Uint8Array.from({ length: 8000 }, (_, i) => (inside(i) ? label : 0)) };
}

test("scores compare in patient coordinates, in mm", () => {
  expect(scoreLabels(cube(4, 6), cube(4)).enhancing).toEqual({ dice: 0.7, sensitivity: 0.7, hausdorff95Mm: 6 });
});

test("a missed region scores 0, a rightly absent one 1, and means leave out what is not defined", () => {
  const missed = scoreLabels(cube(2), cube(1));
  expect(missed.core).toEqual({ dice: 0, sensitivity: 0, hausdorff95Mm: null });
  expect(missed.enhancing).toEqual({ dice: 1, sensitivity: null, hausdorff95Mm: 0 });
  const mean = meanScores([missed, scoreLabels(cube(1, 6), cube(1))]);
  expect(mean.core).toEqual({ dice: 0.35, sensitivity: 0.35, hausdorff95Mm: 6 });
});
