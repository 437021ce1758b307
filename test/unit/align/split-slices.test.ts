import fc from "fast-check";
import { expect, it } from "vitest";
import { mapPoint } from "../../../src/core/geometry/affine.ts";
import { gridCentre, spacingMm, voxelAt, voxelCount, type Grid } from "../../../src/core/geometry/grid.ts";
import { distance, dot, mainAxis } from "../../../src/core/geometry/vector.ts";
import { splitSlices } from "../../../src/main/pipeline/align/split-slices.ts";
import { anyGrid } from "../../support/arbitraries.ts";

const ramp = (grid: Grid, i: number) => dot([1, -2, 3], mapPoint(grid.voxelToPatient, voxelAt(grid.size, i)));

it("halves thick slices along any axis and moves nothing in the patient", () => {
  const thick = anyGrid.filter((grid) => Math.max(...spacingMm(grid)) > 3.01);
  fc.assert(
    fc.property(thick, (grid) => {
      const split = splitSlices({
        grid,
        data: Float32Array.from({ length: voxelCount(grid) }, (_, i) => ramp(grid, i)),
      });
      const axis = mainAxis(spacingMm(grid));
      expect(split.grid.size[axis]).toBe(2 * grid.size[axis]);
      expect(distance(gridCentre(split.grid), gridCentre(grid))).toBeLessThan(1e-9);
      split.data.forEach((value, i) => {
        const slice = voxelAt(split.grid.size, i)[axis];
        if (slice > 2 && slice < split.grid.size[axis] - 3) expect(value).toBeCloseTo(ramp(split.grid, i), 3);
      });
    }),
  );
});
