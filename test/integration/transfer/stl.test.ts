import fc from "fast-check";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { uprightGrid, voxelCount, type Grid } from "../../../src/core/geometry/grid.ts";
import { scale } from "../../../src/core/geometry/vector.ts";
import { encodeStl } from "../../../src/main/export/stl/index.ts";
import { scratchFolders } from "../../support/scratch.ts";
import { ball } from "../../support/shapes.ts";
import { admesh } from "../../support/stl.ts";

const path = join(scratchFolders()(), "surface.stl");

function checked(grid: Grid, data: Uint8Array) {
  writeFileSync(path, encodeStl({ grid, data }, [4])!);
  return admesh(path);
}

test.each([1, -1])("a hollow ball and a speck are closed, and lie where they are in the patient (x by %i)", (sign) => {
  const { size, voxelToPatient } = uprightGrid([50, 60, 40], [-70, 20, 100], 1);
  const [x, y, z] = voxelToPatient.axes;
  const grid: Grid = { size, voxelToPatient: { ...voxelToPatient, axes: [scale(x, sign), y, z] } };
  const data = new Uint8Array(voxelCount(grid));
  for (const i of ball(size, [20, 35, 18], 15.5)) data[i] = 4;
  for (const i of ball(size, [20, 35, 18], 9)) data[i] = 1;
  data[1 + 50 * (30 + 60 * 18)] = 4;
  const { faults, parts, volumeMl, least, most } = checked(grid, data);
  expect([faults, parts]).toEqual([[], 3]);
  expect(volumeMl / (data.filter((label) => label === 4).length / 1000)).toBeCloseTo(1, 3);
  const across = [-70 + sign * 0.1, -70 + sign * 35.5].sort((a, b) => a - b);
  [across[0], 39.5, 102.5, across[1], 70.5, 133.5].forEach((mm, n) =>
    expect([...least, ...most][n]).toBeCloseTo(mm, 0),
  );
});

test("any voxels, at the grid's edge too, give a surface with their volume in which each edge has two faces", () => {
  const grid = uprightGrid([5, 4, 6], [-3, 8, 1], 1);
  const voxels = fc.array(fc.constantFrom(0, 4), { minLength: 120, maxLength: 120 }).filter((all) => all.includes(4));
  fc.assert(
    fc.property(voxels, (all) => {
      const { faults, volumeMl } = checked(grid, Uint8Array.from(all));
      expect(faults).toEqual([]);
      expect((1000 * volumeMl) / all.filter(Boolean).length).toBeCloseTo(1, 3);

      const bytes = Buffer.from(encodeStl({ grid, data: Uint8Array.from(all) }, [4])!);
      const edges = [];
      for (let at = 84 + 12; at < bytes.length; at += 50) {
        const [a, b, c] = [0, 12, 24].map((offset) => bytes.toString("hex", at + offset, at + offset + 12));
        edges.push(a + b, b + c, c + a);
      }
      expect(new Set(edges).size).toBe(edges.length);
    }),
    { numRuns: 60 },
  );
});

test("no voxels give no file", () => {
  expect(encodeStl({ grid: uprightGrid([2, 2, 2], [0, 0, 0], 1), data: new Uint8Array(8) }, [4])).toBeUndefined();
});
