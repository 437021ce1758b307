import fc from "fast-check";
import { expect, test } from "vitest";
import { chain, mapPoint, rigidMotion } from "../../../src/core/geometry/affine.ts";
import { gridCentre, patientToVoxel, voxelAt, voxelCount, type Grid } from "../../../src/core/geometry/grid.ts";
import { dot, normalise, type Vec3 } from "../../../src/core/geometry/vector.ts";
import { slicePicture, toLevel } from "../../../src/core/imaging/picture.ts";
import { depthAxis, PLANES, SCREEN_AXES, sideLetter } from "../../../src/core/imaging/planes.ts";
import { movedSequence, toSequence } from "../../../src/core/imaging/sequence.ts";

const ramp = (point: Vec3) => 0.5 + dot(point, [0.011, -0.007, 0.017]);
const filled = (grid: Grid, valueAt: (point: Vec3) => number) => ({
  grid,
  data: Float32Array.from({ length: voxelCount(grid) }, (_, i) =>
    valueAt(mapPoint(grid.voxelToPatient, voxelAt(grid.size, i))),
  ),
  black: 0,
  white: 1,
});
const pictureOf = (...sequences: ReturnType<typeof toSequence>[]) => ({ role: "t2" as const, title: "", sequences });

const between = (min: number, max: number) => fc.double({ min, max, noNaN: true });
const motions = fc
  .tuple(between(-1, 1), between(-1, 1), between(-180, 180), between(-5, 5))
  .map(([x, y, degrees, shift]) => rigidMotion(normalise([x, y, 0.5]), degrees, [0, 0, 0], [shift, 1, -shift]));
const grids = fc.tuple(motions, between(-2, 2), fc.constantFrom(3, -3)).map(([turn, shear, through]): Grid => ({
  size: [14, 11, 6],
  // prettier-ignore
  voxelToPatient: chain({ origin: [-4, -6, -2.5 * through], axes: [[0.7, 0, 0], [0, 1.2, 0], [shear, 0, through]] }, turn),
}));

test("oblique, sheared, left-handed and moved grids land in the right place in every plane", () => {
  const check = (grid: Grid, motion: ReturnType<typeof rigidMotion>, plane: (typeof PLANES)[number]) => {
    const moved = movedSequence(
      filled(grid, (point) => ramp(mapPoint(motion, point))),
      motion,
    );
    const slice = slicePicture(pictureOf(moved), plane, gridCentre(moved.grid)[depthAxis(plane)]);
    const toSource = patientToVoxel(moved.grid);
    const errors = [...slice.data].flatMap((level, i) => {
      const point = mapPoint(slice.grid.voxelToPatient, voxelAt(slice.grid.size, i));
      const isInside = mapPoint(toSource, point).every((at, axis) => at >= 0 && at <= grid.size[axis] - 1);
      return isInside ? [Math.abs(level - toLevel(ramp(point)))] : [];
    });
    expect(errors.length).toBeGreaterThan(100);
    expect(Math.max(...errors)).toBeLessThan(1.1);
  };
  fc.assert(fc.property(grids, motions, fc.constantFrom(...PLANES), check), { numRuns: 60 });
});

// prettier-ignore
const upright = (size: Vec3, stepMm: number): Grid =>
  ({ size, voxelToPatient: { origin: [-40, -40, -2], axes: [[stepMm, 0, 0], [0, stepMm, 0], [0, 0, 4]] } });

test("a slice is at least as fine as its sequence was acquired", () => {
  const { grid } = slicePicture(pictureOf(filled(upright([40, 40, 2], 0.3), ramp)), "axial", 0);
  expect(grid.voxelToPatient.axes[0]).toEqual([0.3, 0, 0]);
});

test("a checkerboard alternates between its two sequences", () => {
  const [dark, bright] = [0.25, 0.75].map((value) => filled(upright([80, 80, 2], 1), () => value));
  const { grid, data } = slicePicture(pictureOf(dark, bright), "axial", 0);
  const levelAt = (x: number, y: number) => {
    const [column, row] = mapPoint(patientToVoxel(grid), [x, y, 0]).map(Math.round);
    return data[row * grid.size[0] + column];
  };
  const levels = [levelAt(5, 5), levelAt(-5, 5), levelAt(-5, -5), levelAt(5, -5)];
  expect(levels).toEqual([0.25, 0.75, 0.25, 0.75].map(toLevel));
});

test("the planes are in radiological orientation", () => {
  const towardsRightAndBottom = PLANES.map((plane) => Object.values(SCREEN_AXES[plane]).map(sideLetter).join(""));
  expect(towardsRightAndBottom).toEqual(["LP", "LI", "PI"]);
});

test.each([1e-6, 1, 4000])("the first window suits tissue of brightness %d, whatever the scalp's", (brightness) => {
  const head = filled(upright([80, 80, 8], 1), ([x, y]) => brightness * (Math.hypot(x, y) < 32 ? 1 : 5));
  const { black, white } = toSequence(head);
  expect(black / brightness).toBeLessThan(0.51);
  expect(white / brightness).toBeCloseTo(1.1);
});

test("a brain in which nothing is bright shows mid-grey, and its fluid stays in the window", () => {
  const brain = (brightest: number) =>
    toSequence(filled(upright([80, 80, 8], 1), ([x]) => (x < -15 ? 400 : x > 15 ? brightest : 1000)));
  const { black, white } = brain(1400);
  expect((1000 - black) / (white - black)).toBeCloseTo(0.55);
  expect(brain(1050).black).toBe(400);
  expect(brain(2500).black).toBe(0);
});
