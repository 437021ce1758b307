// npx node test/bench/accuracy.ts [CASES]: the model card's figures, through the built command line.
// CASES holds a folder for each case, with t1, t1ce, t2, flair and seg. The default is ../shared/data/validation.
import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { IDENTITY, mapPoint } from "../../src/core/geometry/affine.ts";
import { patientToVoxel, type Grid } from "../../src/core/geometry/grid.ts";
import { scale } from "../../src/core/geometry/vector.ts";
import type { Volume } from "../../src/core/image/volume.ts";
import { mapRoles } from "../../src/core/roles.ts";
import { SCORED_REGIONS, type Score, type Scores } from "../../src/core/score.ts";
import { cutSlices, strippedPhantom } from "../../src/main/demo/acquire.ts";
import { makePhantom } from "../../src/main/demo/phantom.ts";
import { caseNames, centreOfMass, readCase, VALIDATION, writeCase, type LabelledCase } from "../support/cases.ts";
import { gliometer, gliometerJson } from "../support/cli.ts";
import { findPlantedLesions } from "../support/plant-lesion.ts";

const source = process.argv[2] ?? VALIDATION;
const scratch = await mkdtemp(join(tmpdir(), "gliometer-accuracy-"));

function thickSlices(image: Volume) {
  const { size, voxelToPatient } = image.grid;
  const [x, y, z] = voxelToPatient.axes;
  const grid: Grid = {
    size: [size[0], size[1], Math.floor(size[2] / 5)],
    voxelToPatient: { origin: mapPoint(voxelToPatient, [0, 0, 2]), axes: [x, y, scale(z, 5)] },
  };
  return cutSlices(image, IDENTITY, grid);
}

/** The hemisphere away from the tumour and its mirror image. The first axis must run from side to side. */
function mirrored({ images, labels }: LabelledCase) {
  const { grid } = labels;
  const [middle, tumour] = [images.t1, labels].map((each) => mapPoint(patientToVoxel(grid), centreOfMass(each))[0]);
  const mirror = ({ data }: Volume) => ({
    grid,
    data: Float32Array.from(data, (value, i) => {
      const x = i % grid.size[0];
      const opposite = Math.max(0, Math.min(grid.size[0] - 1, Math.round(2 * middle) - x));
      return x < middle === tumour < middle ? data[i - x + opposite] : value;
    }),
  });
  return mirror(labels).data.some(Boolean) ? undefined : mapRoles(images, mirror);
}

for (const name of await caseNames(source)) {
  const each = await readCase(join(source, name));
  await writeCase(join(scratch, "thick", name), mapRoles(each.images, thickSlices));
  const healthy = mirrored(each);
  if (healthy) await writeCase(join(scratch, "healthy", `${name}-mirrored`), healthy);
}
for (const seed of [1, 2]) {
  await writeCase(join(scratch, "healthy", `phantom-${seed}`), strippedPhantom(makePhantom({ seed, tumours: [] })));
}

const without = (...roles: string[]) => [source, ...roles.flatMap((role) => [`--${role}`, "none"])];
const SETTINGS = {
  "Both (the default)": [source],
  "Both, whole brain": [source, "--whole-brain"],
  "IResUnet3+": [source, "--model", "iresunet3plus"],
  "SoResU-Net": [source, "--model", "soresunet"],
  "Without T1": without("t1"),
  "Without contrast T1": without("t1c"),
  "Without T2": without("t2"),
  "Without FLAIR": without("flair"),
  "Contrast T1 and T2 alone": without("t1", "flair"),
  "5 mm slices": [join(scratch, "thick")],
};

console.log(
  "| Setting | Cases | Dice | Sensitivity | HD95 (mm) | Worst whole-tumour Dice |\n|---|---|---|---|---|---|",
);
for (const [n, [setting, args]] of Object.entries(SETTINGS).entries()) {
  const out = join(scratch, String(n));
  await gliometerJson("segment", ...args, "--out", out);
  const { cases, mean }: { cases: Scores[]; mean: Scores } = await gliometerJson("evaluate", out, source);
  const regions = args.includes("--t1c") ? (["whole"] as const) : SCORED_REGIONS;
  const cell = (figure: keyof Score, digits: number) =>
    regions.map((r) => mean[r][figure]?.toFixed(digits)).join(" / ");
  const worst = Math.min(...cases.map(({ whole }) => whole.dice!)).toFixed(3);
  console.log(
    `| ${[setting, cases.length, cell("dice", 3), cell("sensitivity", 3), cell("hausdorff95Mm", 1), worst].join(" | ")} |`,
  );
}
console.log(
  `\nBrains without a tumour:\n${(await gliometer("segment", join(scratch, "healthy"), "--out", join(scratch, "none"))).stdout}`,
);
for (const name of await caseNames(source)) {
  const found = await findPlantedLesions(await readCase(join(source, name)), join(scratch, "planted"));
  console.log(`Lesions of 0.5 mL in ${name}: ${JSON.stringify(found)}`);
}
await rm(scratch, { recursive: true });
