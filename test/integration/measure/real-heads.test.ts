import { join } from "node:path";
import { expect, test } from "vitest";
import { gridCentre, gridCorners, movedGrid, uprightGridAround } from "../../../src/core/geometry/grid.ts";
import { add } from "../../../src/core/geometry/vector.ts";
import { resampleNearest } from "../../../src/core/image/resample-nearest.ts";
import type { Mask } from "../../../src/core/image/volume.ts";
import { readLabels } from "../../../src/main/evaluate/read-labels.ts";
import { readNiftiFile } from "../../../src/main/intake/nifti/read-file.ts";
import { drawn, headTurn, measure, midlineAfter, planeError, sphere } from "../../support/measuring.ts";
import { describeWithData, sharedData } from "../../support/shared-data.ts";

describeWithData("real heads, published in an atlas whose midline is the middle of the image", () => {
  test.each([
    ["Brats18_CBICA_ASV_1", "right"],
    ["BraTS2021_01478", "left"],
  ])("%s keeps its midline, and its tumour on the %s, when it is turned or has lost a lobe", async (name, side) => {
    const folder = sharedData("validation", name);
    const [t1, labels] = await Promise.all([
      readNiftiFile(join(folder, "t1.nii.gz")),
      readLabels(join(folder, "seg.nii.gz")),
    ]);
    const grid = uprightGridAround(gridCorners(t1.grid), 1, t1.grid.voxelToPatient.origin);
    const turn = headTurn(grid, [-24, 14, 10]);
    const turned = (volume: Mask) =>
      resampleNearest({ ...volume, grid: movedGrid(volume.grid, turn) }, grid, Uint8Array);
    const brain = turned({ grid: t1.grid, data: Uint8Array.from(t1.data, (value) => Number(value > 0)) });
    expect(measure(turned(labels), { brain }).lesions[0].side).toBe(side);

    const gone = drawn([[sphere(add(gridCentre(grid), [-40, 30, 35]), 70), 1]], grid).data;
    const truth = { point: gridCentre(grid), left: turn.axes[0] };
    for (const data of [brain.data, brain.data.map((inside, i) => inside & (gone[i] ^ 1))]) {
      const error = planeError(midlineAfter({ grid, data }, headTurn(grid, [0, 0, 0])), truth);
      expect(error.degrees).toBeLessThan(4);
      expect(error.offsetMm).toBeLessThan(3);
    }
  });
});
