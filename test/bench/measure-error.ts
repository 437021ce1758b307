// The error that slices add to volumes and diameters, and that of the fitted midline, for docs/measurements.md.
import { existsSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { gridCentre } from "../../src/core/geometry/grid.ts";
import type { Vec3 } from "../../src/core/geometry/vector.ts";
import { LABEL } from "../../src/core/labels.ts";
import { seededRandom } from "../../src/main/demo/random.ts";
import { readNiftiFile } from "../../src/main/intake/nifti/read-file.ts";
import { programPath } from "../../src/main/paths.ts";
import {
  ellipsoid,
  headTurn,
  measure,
  midlineAfter,
  planeError,
  scanned,
  stack,
  turned,
} from "../support/measuring.ts";

const TRIALS = 8;
const random = seededRandom(5);
const signed = (value: number) => `${value < 0 ? "−" : "+"}${Math.abs(value).toFixed(1)}`;
const range = (values: number[]) => `${signed(Math.min(...values))} to ${signed(Math.max(...values))}`;

/** An ellipsoid whose shorter axial diameter and height are `sizeMm`, in slices tilted by up to 30° from a plane. */
function errorsOf(sizeMm: number, thicknessMm: number, planeDegrees: number) {
  const diameters: Vec3 = [1.25 * sizeMm, sizeMm, sizeMm];
  const shape = turned(ellipsoid([random(), random(), random()], diameters), 180 * random());
  const acquired = stack([0.9, 0.9, thicknessMm], [1, random() - 0.5, 0], planeDegrees + 30 * random(), [
    0,
    thicknessMm * random(),
    thicknessMm * random(),
  ]);
  const [lesion] = measure(scanned(shape, acquired, LABEL.enhancing), { acquired }).lesions;
  return {
    percent: 100 * (lesion.measuredMl / ((Math.PI / 6000) * 1.25 * sizeMm ** 3) - 1),
    mm: [lesion.diameters!.long.lengthMm - diameters[0], lesion.diameters!.short.lengthMm - diameters[1]],
  };
}

const SIZES_MM = [10, 20, 30, 50];
console.log(`| Slices | ${SIZES_MM.map((size) => `${size} mm`).join(" | ")} |`);
for (const [plane, degrees, thicknesses] of [
  ["axial", 0, [1, 2, 3, 5, 7]],
  ["coronal", 60, [1, 5]],
] as const) {
  for (const thicknessMm of thicknesses) {
    const cells = SIZES_MM.map((sizeMm) => {
      const errors = Array.from({ length: TRIALS }, () => errorsOf(sizeMm, thicknessMm, degrees));
      return `${range(errors.map(({ percent }) => percent))}%; ${range(errors.flatMap(({ mm }) => mm))} mm`;
    });
    console.log(`| ${thicknessMm} mm ${plane} | ${cells.join(" | ")} |`);
  }
}

// These heads were published in an atlas whose midline is the middle of the image.
const VALIDATION = programPath("../shared/data/validation");
for (const name of existsSync(VALIDATION) ? readdirSync(VALIDATION).filter((one) => !one.endsWith(".tsv")) : []) {
  const { grid, data } = await readNiftiFile(join(VALIDATION, name, "t1.nii.gz"));
  const brain = { grid, data: Uint8Array.from(data, (value) => Number(value > 0)) };
  const straight = midlineAfter(brain, headTurn(grid, [0, 0, 0]));
  const atlas = planeError(straight, { point: gridCentre(grid), left: [1, 0, 0] });
  const turns = Array.from({ length: TRIALS }, () => {
    const degrees = [70 * random() - 35, 50 * random() - 25, 50 * random() - 25] as const;
    return planeError(midlineAfter(brain, headTurn(grid, degrees)), straight);
  });
  const worst = (of: "degrees" | "offsetMm") => Math.max(...turns.map((error) => error[of])).toFixed(1);
  console.log(
    `${name}: ${atlas.degrees.toFixed(1)}° and ${atlas.offsetMm.toFixed(1)} mm from the atlas; ` +
      `turning the head moves it by up to ${worst("degrees")}° and ${worst("offsetMm")} mm`,
  );
}
