import { describe, expect, test } from "vitest";
import { chain, rigidMotion } from "../../../src/core/geometry/affine.ts";
import { movedGrid, type Grid } from "../../../src/core/geometry/grid.ts";
import { resample } from "../../../src/core/image/resample.ts";
import { reportOf } from "../../../src/main/export/report/index.ts";
import type { NewCase } from "../../../src/main/store/create-case.ts";
import { uneditedCase } from "../../../src/main/store/whole-case.ts";
import { ballCase, LEFT_FRONTAL, PLAIN } from "../../support/ball-case.ts";
import { pdfWords, rasterOf } from "../../support/pdf.ts";

type Place = { x: number; y: number };

const middleOf = (places: Place[]) => {
  const middle = (values: number[]) => (Math.min(...values) + Math.max(...values)) / 2;
  return { x: middle(places.map(({ x }) => x)), y: middle(places.map(({ y }) => y)) };
};
const widthOf = (places: Place[]) => Math.max(...places.map(({ x }) => x)) - Math.min(...places.map(({ x }) => x));

/** The three large images as Poppler draws them: their marks, and what lies between those. */
async function panelsOf(made: NewCase) {
  const { pdf } = await reportOf(uneditedCase(made), PLAIN);
  const letters = pdfWords(pdf).filter(({ text }) => /^[RLAP]$/.test(text));
  const top = Math.min(...letters.filter(({ text }) => text === "R").map((letter) => letter.top));
  const marks = letters.filter((letter) => Math.abs(letter.top - top) < 1).sort((a, b) => a.left - b.left);
  const { where } = rasterOf(pdf);
  const found = {
    bright: where((r, g, b) => r > 200 && r === g && g === b),
    yellow: where((r, g, b) => r > 200 && g > 180 && b < 90),
    blue: where((r, g, b) => r < 130 && g > 180 && b > 220),
  };
  return [0, 2, 4].map((n) => {
    const [first, second] = marks.slice(n);
    const middle = { x: (first.right + second.left) / 2, y: (first.top + first.bottom) / 2 };
    const within = (places: Place[]) =>
      places
        .filter(({ x, y }) => x > first.right + 3 && x < second.left - 3 && Math.abs(y - middle.y) < 58)
        .map(({ x, y }) => ({ x: x - middle.x, y: y - middle.y }));
    return {
      marks: first.text + second.text,
      bright: within(found.bright),
      yellow: within(found.yellow),
      blue: within(found.blue),
    };
  });
}

const upright = ballCase([LEFT_FRONTAL]);

/** The same head, acquired sagittally from right to left, after it had turned. */
function turned(): NewCase {
  const sagittal: Grid = {
    size: [130, 100, 110],
    voxelToPatient: {
      origin: [55, -65, 50],
      axes: [
        [0, 1, 0],
        [0, 0, -1],
        [-1, 0, 0],
      ],
    },
  };
  const image = resample(upright.images.t1c!, sagittal);
  const away = rigidMotion([0, 0, 1], 25, [0, 0, 0], [9, 0, 0]);
  const back = chain(rigidMotion([0, 0, 1], 0, [0, 0, 0], [-9, 0, 0]), rigidMotion([0, 0, 1], -25, [0, 0, 0]));
  return {
    ...upright,
    images: { ...upright.images, t1c: { ...image, grid: movedGrid(sagittal, away) } },
    alignment: { ...upright.alignment, toReference: { t1c: back } },
  };
}

describe.each([
  ["upright", upright],
  ["sagittal and registered", turned()],
])("a left, frontal, high tumour in a series that is %s", async (_, made) => {
  const [axial, coronal, sagittal] = await panelsOf(made);

  test("is on the side marked L, and towards the A", () => {
    expect([axial.marks, coronal.marks, sagittal.marks]).toEqual(["RL", "RL", "AP"]);
    const [[left, back, up], radiusMm] = LEFT_FRONTAL;
    const pointsPerMm = widthOf(coronal.yellow) / (2 * radiusMm);
    const expected = [
      [left, back],
      [left, -up],
      [back, -up],
    ];
    [axial, coronal, sagittal].forEach(({ bright }, n) => {
      const { x, y } = middleOf(bright);
      expect(Math.hypot(x / pointsPerMm - expected[n][0], y / pointsPerMm - expected[n][1])).toBeLessThan(2);
    });
  });

  test("has its outline and its diameters on it", () => {
    for (const { bright, yellow } of [axial, coronal, sagittal]) {
      expect(Math.hypot(middleOf(bright).x - middleOf(yellow).x, middleOf(bright).y - middleOf(yellow).y)).toBeLessThan(
        0.7,
      );
    }
    const [centre, radius] = [middleOf(axial.yellow), widthOf(axial.yellow) / 2];
    const reach = Math.max(...axial.blue.map(({ x, y }) => Math.hypot(x - centre.x, y - centre.y)));
    expect(reach / radius).toBeCloseTo(1, 0.8);
    expect(coronal.blue).toEqual([]);
  });
});
