import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { IDENTITY, mapPoint } from "../../../src/core/geometry/affine.ts";
import { boxGrid } from "../../../src/core/geometry/box.ts";
import { uprightGrid, voxelCount, type Grid } from "../../../src/core/geometry/grid.ts";
import { perAxis, scale, type Axis } from "../../../src/core/geometry/vector.ts";
import { resampleNearest } from "../../../src/core/image/resample-nearest.ts";
import { resample } from "../../../src/core/image/resample.ts";
import { occupiedBox, type Volume } from "../../../src/core/image/volume.ts";
import { mapRoles, type ByRole } from "../../../src/core/roles.ts";
import { strippedPhantom } from "../../../src/main/demo/acquire.ts";
import { makePhantom } from "../../../src/main/demo/phantom.ts";
import { copyOnto, sharesLattice } from "../../../src/main/pipeline/align/copy-voxels.ts";
import { maskVolumeMl } from "../../../src/main/pipeline/align/masks.ts";
import { takeAsGiven } from "../../../src/main/pipeline/align/take-as-given.ts";
import { moved, thickStack } from "../../support/alignment.ts";

const phantom = makePhantom();
const stripped = strippedPhantom(phantom);
const take = (volumes: ByRole<Volume>) => takeAsGiven(volumes, "t1c", volumes.t1c!);
const firstDifference = (a: Volume, b: Volume) => a.data.findIndex((value, i) => (value || 0) !== b.data[i]);

/** The same voxel centres, stored along other axes. */
function reordered({ size, voxelToPatient }: Grid, order: readonly Axis[], flips: readonly boolean[]): Grid {
  const corner = perAxis((axis) => (flips[order.indexOf(axis)] ? size[axis] - 1 : 0));
  const axes = perAxis((i) => scale(voxelToPatient.axes[order[i]], flips[i] ? -1 : 1));
  return { size: perAxis((i) => size[order[i]]), voxelToPatient: { origin: mapPoint(voxelToPatient, corner), axes } };
}

describe("copying voxels", () => {
  it("puts each value in its place in the patient, for any order and sense of the axes", () => {
    const upright = uprightGrid([7, 5, 4], [-3.25, 10.5, 2], 1);
    const order = fc.shuffledSubarray<Axis>([0, 1, 2], { minLength: 3 });
    const three = <T>(one: fc.Arbitrary<T>) => fc.tuple(one, one, one);
    const property = fc.property(
      order,
      three(fc.boolean()),
      three(fc.integer({ min: -8, max: 8 })),
      (axes, flips, start) => {
        const source = {
          grid: reordered(upright, axes, flips),
          data: Int16Array.from({ length: voxelCount(upright) }, (_, i) => i + 1),
        };
        const target = boxGrid(upright, { start, end: perAxis((i) => start[i] + 9) });
        expect(sharesLattice(source.grid, target)).toBe(true);
        expect(copyOnto(source, target).data).toEqual(
          resampleNearest(source, target, Float32Array).data.map((value) => value || NaN),
        );
      },
    );
    fc.assert(property);
  });

  it("is not for grids that are offset or of another spacing", () => {
    const grid = uprightGrid([100, 100, 100], [0, 0, 0], 1);
    expect(sharesLattice(grid, uprightGrid([100, 100, 100], [0.3, 0, 0], 1))).toBe(false);
    expect(sharesLattice(grid, uprightGrid([100, 100, 100], [0, 0, 0], 1.01))).toBe(false);
    expect(sharesLattice(grid, uprightGrid([50, 50, 50], [0, 0, 0], 2))).toBe(false);
  });
});

describe("aligned, skull-stripped input", () => {
  it("keeps its values and its brain exactly, with a margin around them", () => {
    const grid = reordered(phantom.brain.grid, [1, 2, 0], [true, false, true]);
    const { alignment, sequences } = take(mapRoles(stripped, (image) => resampleNearest(image, grid, Int16Array)))!;
    const { brain } = alignment;
    expect(alignment).toMatchObject({ asGiven: true, findings: [], toReference: { t2: IDENTITY } });
    expect(brain.grid.voxelToPatient.axes).toEqual(IDENTITY.axes);
    expect(firstDifference(sequences.flair!, resampleNearest(stripped.flair!, brain.grid, Float32Array))).toBe(-1);
    expect(firstDifference(brain, resampleNearest(phantom.brain, brain.grid, Uint8Array))).toBe(-1);
    expect(maskVolumeMl(brain)).toBe(maskVolumeMl(phantom.brain));
    const box = occupiedBox(brain)!;
    for (const margin of [...box.start, ...perAxis((i) => brain.grid.size[i] - box.end[i])])
      expect(Math.abs(margin - 12)).toBeLessThan(3);
  });

  it("is resampled to 1 mm where its slices are thick and oblique", () => {
    const grid = thickStack([0, 0, 0], 36, 12);
    const { alignment } = take(mapRoles(stripped, (image) => resampleNearest(image, grid, Int16Array)))!;
    expect(alignment.findings).toEqual([]);
    expect(maskVolumeMl(alignment.brain) / maskVolumeMl(phantom.brain)).toBeCloseTo(1, 1);
  });

  it("stops where part of the brain was blanked", () => {
    const { alignment } = take(
      mapRoles(stripped, ({ grid, data }) => ({ grid, data: data.slice().fill(0, 176 * 224 * 125) })),
    )!;
    expect(alignment.findings).toMatchObject([{ check: "coverage", stops: true }]);
  });

  it("stops where the images hold only part of the brain", () => {
    const grid = boxGrid(phantom.brain.grid, { start: [0, 0, 20], end: [176, 224, 120] });
    const { alignment } = take(mapRoles(stripped, (image) => resampleNearest(image, grid, Int16Array)))!;
    expect(alignment.findings).toMatchObject([{ check: "coverage", stops: true }]);
  });
});

describe("input that only looks aligned and stripped", () => {
  it("has one sequence 2 mm out on the same grid", () => {
    const t2 = resample(moved(stripped.t2!, { ...IDENTITY, origin: [0, 2, 0] }), phantom.brain.grid);
    expect(take({ ...stripped, t2 })).toBeUndefined();
  });

  it("is a head in air that was set to 0", () => {
    expect(take(phantom.images)).toBeUndefined();
  });

  it("is such a head no larger than a brain", () => {
    const grid = uprightGrid(phantom.brain.grid.size, [0, 0, 0], 0.8);
    const small = mapRoles(phantom.images, ({ data }) => ({ grid, data }));
    expect(maskVolumeMl({ grid, data: Uint8Array.from(small.t1!.data, (value) => +(value > 0)) })).toBeLessThan(2000);
    expect(take(small)).toBeUndefined();
  });
});
